import type { RoundLink, Row } from '../replay/round-link.ts';
import type { RoundKey, Run } from '../replay/run.ts';
import type { Attempt } from './attempts.ts';
import { greater } from './json.ts';
import type { SavedGame } from './saved-game.ts';

export const MAX_OTHER_PLAYERS = 100;
/** Past this, an attempt is kept only if it is a new best. */
export const MAX_ATTEMPTS = 500;

/** The id of the player's own row in storage. The id in a link depends on the device, and a backup can change device. */
export const OWN = 'own';

export interface Player extends Row {
  /** The best of their games whose placements reached this device. It may be below their score. */
  readonly run?: Run | undefined;
  /** Of the format 1 link that the row came from, which a backup may later show to be the player's own. */
  readonly checksum?: string | undefined;
  /** Hidden by the player, on this device. */
  readonly hidden?: boolean | undefined;
}

export type RoundAttempt = Pick<Attempt, 'id' | 'score' | 'over'>;

/** What this device knows of the games played with one seed and pace. */
export interface Round extends RoundKey {
  /** For sorting, whatever the clock says. */
  readonly order: number;
  /** Rises with each change on this device. */
  readonly revision: number;
  /** When its table last changed, or the player last played it. */
  readonly updatedAt: number;
  /** Best first. */
  readonly players: readonly Player[];
  /** The player's own, in the order played. */
  readonly attempts: readonly RoundAttempt[];
  /** The id that the group knows the player by. It goes into a backup, so that a new phone keeps the same row. */
  readonly sentAs?: string | undefined;
  /** The player's best score when they last sent the round. */
  readonly sentScore?: number | undefined;
}

export function newRound({ seed, pace }: RoundKey): Round {
  return { seed, pace, order: 0, revision: 0, updatedAt: 0, players: [], attempts: [] };
}

/** Equal for two keys of the same round. */
export function roundId({ seed, pace }: RoundKey): string {
  return `${seed} ${pace}`;
}

/** A game with fresh pieces has a key too, since it can start a round. One with no log has lost its seed. */
export function roundKeyOf({ round, log, game }: SavedGame): RoundKey | undefined {
  return round ?? (log && { seed: log.seed, pace: game.pace });
}

export function ownPlayer({ players }: Round): Player | undefined {
  return players.find(({ id }) => id === OWN);
}

/** The higher score comes first, then the earlier attempt. */
function compareResults(a: Pick<Row, 'score' | 'attempt'>, b: Pick<Row, 'score' | 'attempt'>): number {
  return b.score - a.score || a.attempt - b.attempt;
}

/** The same order on every device. */
export function compareRows(a: Row, b: Row): number {
  return compareResults(a, b) || (a.id < b.id ? -1 : 1);
}

/** Each part is the maximum of a total order, so neither the order of merges nor their repetition matters. */
export function mergePlayer(ours: Player, theirs: Player): Player {
  const { score, attempt } = compareResults(ours, theirs) <= 0 ? ours : theirs;
  const isTheirNameNewer =
    theirs.revision > ours.revision || (theirs.revision === ours.revision && theirs.nickname > ours.nickname);
  const { nickname, revision } = isTheirNameNewer ? theirs : ours;
  const run = (theirs.run?.score ?? -1) > (ours.run?.score ?? -1) ? theirs.run : ours.run;
  const checksum = ours.checksum ?? theirs.checksum;
  return { ...ours, score, attempt, nickname, revision, ...(run && { run }), ...(checksum && { checksum }) };
}

export function withPlayers(round: Round, incoming: readonly Player[]): Round {
  const byId = new Map(round.players.map((player) => [player.id, player]));
  for (const player of incoming) {
    const known = byId.get(player.id);
    byId.set(player.id, known ? mergePlayer(known, player) : player);
  }
  let others = 0;
  const players = [...byId.values()].sort(compareRows).filter(({ id }) => id === OWN || ++others <= MAX_OTHER_PLAYERS);
  return { ...round, players };
}

/** Each game counts once: it keeps its position, and takes its latest score. */
export function withAttempts(round: Round, incoming: readonly RoundAttempt[]): Round {
  const attempts = mergeAttempts(round.attempts, incoming);
  const rows = attempts.map(({ score }, index) => ownRow(score, index + 1));
  const best = ownPlayer(round)?.score ?? -1;
  // A best that came from a backup keeps the number that it had there.
  return withPlayers(
    { ...round, attempts },
    rows
      .filter(({ score }) => score > best)
      .sort(compareResults)
      .slice(0, 1),
  );
}

/** Keeps the placements of one of the player's own games, if it is their best finished one. */
export function withOwnRun(round: Round, run: Run): Round {
  const own = ownPlayer(round);
  return own && run.score <= own.score ? withPlayers(round, [{ ...own, run }]) : round;
}

export function senderOf({ rows, run, checksum }: RoundLink): Player {
  return { ...rows[0], ...(run && { run }), ...(checksum && { checksum }) };
}

/** Merges a link's table. `isOwn` tells the player's own rows. */
export function withLink(round: Round, link: RoundLink, isOwn: (row: Player) => boolean): Round {
  const players = [senderOf(link), ...link.rows.slice(1)];
  const others = players.filter((player) => !isOwn(player));
  return players.filter(isOwn).reduce(withOwnRowFromLink, withPlayers(round, others));
}

/**
 * A link never changes the player's result. It can only supply one where the device has none, as after restoring an old
 * backup, and tell how the group knows the player.
 */
function withOwnRowFromLink(round: Round, { run, checksum: _, ...row }: Player): Round {
  const { score, attempt } = ownPlayer(round) ?? row;
  const merged = withPlayers(round, [{ ...row, id: OWN, score, attempt }]);
  const sentAs = round.sentAs ?? (row.revision > 0 ? row.id : undefined);
  const sentScore = Math.max(round.sentScore ?? 0, Math.min(score, row.score));
  return { ...(run ? withOwnRun(merged, run) : merged), sentAs, sentScore };
}

/** Notes that the player has sent the round with this row as theirs. */
export function withSent(round: Round, { id, nickname, revision, score, attempt }: Row): Round {
  return { ...withPlayers(round, [{ id: OWN, nickname, revision, score, attempt }]), sentAs: id, sentScore: score };
}

export function withHidden(round: Round, id: string, hidden: boolean): Round {
  return { ...round, players: round.players.map((player) => (player.id === id ? { ...player, hidden } : player)) };
}

/** What can be taken back, such as a hidden row, is as the later revision has it. */
export function mergeRound(a: Round, b: Round): Round {
  const later = greater(a, b, ({ revision }) => revision);
  const earlier = later === a ? b : a;
  const { order, updatedAt } = greater(a, b, (round) => [round.order, round.updatedAt]);
  return {
    ...withAttempts(withPlayers(later, earlier.players), earlier.attempts),
    order,
    updatedAt,
    sentAs: later.sentAs ?? earlier.sentAs,
  };
}

function ownRow(score: number, attempt: number): Player {
  return { id: OWN, nickname: '', revision: 0, score, attempt };
}

function mergeAttempts(ours: readonly RoundAttempt[], theirs: readonly RoundAttempt[]): RoundAttempt[] {
  const byId = new Map(ours.map((attempt) => [attempt.id, attempt]));
  for (const { id, score, over } of theirs) {
    const known = byId.get(id);
    const isKept = known
      ? !known.over && score >= known.score
      : byId.size < MAX_ATTEMPTS || [...byId.values()].every((other) => score > other.score);
    if (isKept) byId.set(id, { id, score, over });
  }
  return [...byId.values()];
}
