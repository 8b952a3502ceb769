import { type RoundKey, roundAt } from '../../replay/round-key.ts';
import type { ReceivedLink } from '../../replay/round-link.ts';
import type { Result } from '../../replay/row.ts';
import { greater } from '../json.ts';
import { type Entry, mergeEntries, mergePlayers, type Player, type Switch, union } from './player.ts';

/** Far more than a group has. It keeps a text full of made-up links from filling a table. */
export const MAX_PLAYERS = 100;

/** What the player last sent. A cancelled share sheet takes it back, with a higher revision. */
export interface Sent {
  readonly revision: number;
  /** How many links have gone out. */
  readonly count: number;
  /** 0 if nothing was sent. */
  readonly stage: number;
  readonly results: readonly Result[];
}

/** What this device has stored of a season. Its key is the first round's. */
export interface Season extends RoundKey {
  /** The number of the open round, or `ENDED`. Earlier rounds are closed. */
  readonly stage: number;
  /** The highest stage in any link that was opened. */
  readonly heardStage: number;
  /** Every row that a link has brought, the player's own among them. */
  readonly players: readonly Player[];
  /** The row that the player has put in links. A backup brings it to a new phone, with the ids that it went under. */
  readonly own: Entry;
  readonly sent: Sent;
  /** The ids of the games that were begun before their round closed. */
  readonly begunInTime: readonly string[];
  /** Whether the player started it to send it, and not only to try some pieces again. */
  readonly isForGroup: boolean;
  readonly removed: Switch;
  /** Of its latest news, for sorting. */
  readonly order: number;
  /** Of the same, only for display. */
  readonly updatedAt: number;
}

export function newSeason({ seed, pace }: RoundKey): Season {
  return {
    seed,
    pace,
    stage: 1,
    heardStage: 0,
    players: [],
    own: { nickname: '', revision: 0, results: [] },
    sent: { revision: 0, count: 0, stage: 0, results: [] },
    begunInTime: [],
    isForGroup: false,
    removed: 0,
    order: 0,
    updatedAt: 0,
  };
}

export function mergeSeasons(a: Season, b: Season): Season {
  const { order, updatedAt } = greater(a, b, (season) => [season.order, season.updatedAt]);
  return {
    seed: a.seed,
    pace: a.pace,
    stage: Math.max(a.stage, b.stage),
    heardStage: Math.max(a.heardStage, b.heardStage),
    players: mergePlayers(a.players, b.players),
    own: mergeEntries(a.own, b.own),
    sent: greater(a.sent, b.sent, ({ revision }) => revision),
    begunInTime: union(a.begunInTime, b.begunInTime),
    isForGroup: a.isForGroup || b.isForGroup,
    removed: Math.max(a.removed, b.removed),
    order,
    updatedAt,
  };
}

/** Merges rows. Past `MAX_PLAYERS`, nobody new is let in. */
export function withPlayers(season: Season, incoming: readonly Player[]): Season {
  const ids = new Set(season.players.map(({ id }) => id));
  const admitted = incoming.filter(({ id }) => ids.has(id) || (ids.size < MAX_PLAYERS && ids.add(id)));
  return { ...season, players: mergePlayers(season.players, admitted) };
}

/** Merges a link's rows. `withStage` then closes the rounds that the link has left behind. */
export function withLink(season: Season, { stage, rows, placements, checksum }: Omit<ReceivedLink, 'code'>): Season {
  const [sender, ...others] = rows;
  const results = sender.results.map((result) =>
    result.round === roundAt(stage) ? { ...result, placements, isFirsthand: true } : { ...result, isFirsthand: true },
  );
  const merged = withPlayers(season, [{ ...sender, results, checksum }, ...others]);
  return { ...merged, heardStage: Math.max(season.heardStage, stage) };
}

/** Moves on to a later stage. `gamesIn` gives the ids of the games that the player has begun in a round. */
export function withStage(season: Season, stage: number, gamesIn: (round: number) => readonly string[]): Season {
  if (stage <= season.stage) return season;
  const closing = Array.from({ length: stage - season.stage }, (_, index) => season.stage + index);
  return { ...season, stage, begunInTime: union(season.begunInTime, closing.flatMap(gamesIn)) };
}

/** Remembers the player's row as it goes out under `id`, so that a later phone of theirs can claim it. */
export function withOwnRow(season: Season, id: string, { nickname, revision, number, results }: Entry): Season {
  const claimed = results.map(({ round, score, attempt, aliases }) => ({
    round,
    score,
    attempt,
    aliases: union(aliases, [id]),
  }));
  return { ...season, own: mergeEntries(season.own, { nickname, revision, number, results: claimed }) };
}

export function withSent(season: Season, { stage, results }: Pick<Sent, 'stage' | 'results'>): Season {
  const { revision, count } = season.sent;
  const plain = results.map(({ round, score, attempt }) => ({ round, score, attempt }));
  return { ...season, sent: { revision: revision + 1, count: count + 1, stage, results: plain } };
}

/** Takes back a sending, given what had been sent before it. */
export function withSentUndone(season: Season, before: Sent): Season {
  return { ...season, sent: { ...before, revision: season.sent.revision + 1 } };
}
