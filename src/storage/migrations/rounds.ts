import * as v from 'valibot';
import type { Attempt } from '../../model/attempts.ts';
import { startTimeOf } from '../../model/saved-game.ts';
import { type Entry, mergeEntries, type Player } from '../../model/season/player.ts';
import { newSeason, type Season, withLink, withPlayers, withSent } from '../../model/season/season.ts';
import { checksum } from '../../replay/checksum.ts';
import { roundId } from '../../replay/round-key.ts';
import { decodeStoredLink, type ReceivedLink } from '../../replay/round-link.ts';
import { ATTEMPT } from '../history.ts';
import type { Bundle } from '../kind.ts';
import { Hex8, Nickname, Pieces, PlacementCode, SEASON, SECRET, SENT_LINK, Secret } from '../rounds.ts';
import { Count, dropIfInvalid, GameId, integer, PaceName, Timestamp, Uint32 } from '../schema.ts';
import { oldFormat, type Source } from './old-formats.ts';

/** The id under which the player's own row was stored. */
const OWN = 'own';

const keyFields = { seed: Uint32, pace: PaceName };
const attemptFields = { id: GameId, score: Count, over: v.boolean() };
const rowFields = { nickname: Nickname, score: Count, attempt: integer(1) };

const OldPlayer = v.object({
  ...rowFields,
  id: v.union([v.literal(OWN), Hex8]),
  revision: Count,
  run: dropIfInvalid(v.object({ score: Count, pieces: Pieces, placements: PlacementCode })),
  checksum: dropIfInvalid(Hex8),
  hidden: dropIfInvalid(v.boolean()),
});

const OldRound = v.object({
  ...keyFields,
  updatedAt: Timestamp,
  players: v.array(OldPlayer),
  attempts: v.array(v.object(attemptFields)),
  sentAs: dropIfInvalid(Hex8),
  sentScore: dropIfInvalid(Count),
});

const Challenge = v.object({
  ...keyFields,
  ...rowFields,
  code: v.pipe(v.string(), v.regex(/^desafio=[\w.-]+$/)),
  openedAt: Timestamp,
  isOwn: v.boolean(),
});

/** The latest first. */
const ROUNDS = oldFormat('rounds', v.array(OldRound));
/** They become earlier secrets, the device's own too, because it may have come from a backup. */
const SECRETS = oldFormat('secrets', v.array(Secret));
/** The checksums of the format 1 links that the player sent. */
const SENT = oldFormat('sent', v.array(Hex8));
/** The format 1 links that were opened before there were rounds. */
const CHALLENGES = oldFormat('challenges', v.array(Challenge));
/** Those that had yet to be moved into their rounds, oldest first. */
const ATTEMPTS = oldFormat('attempts', v.array(v.object({ ...keyFields, ...attemptFields })));

export const OLD_ROUND_FORMATS = [ROUNDS, SECRETS, SENT, CHALLENGES, ATTEMPTS];

/** Each round and each challenge becomes the first round of a season. */
export function convertRounds(source: Source, into: Bundle): void {
  const [rounds = [], sent = [], pending = []] = [source.read(ROUNDS), source.read(SENT), source.read(ATTEMPTS)];
  let order = Number.POSITIVE_INFINITY;
  for (const round of rounds) {
    order = Math.min(round.updatedAt, order - 1);
    into.add(SEASON, { ...seasonOfRound(round), order, updatedAt: round.updatedAt });
  }
  for (const challenge of source.read(CHALLENGES) ?? []) {
    // The old format does not say which challenges were answered, so any sent link marks them all as answered.
    const answers = pending.filter((each) => sent.length > 0 && each.over && roundId(each) === roundId(challenge));
    const season = seasonOfChallenge(challenge, sent, answers);
    into.add(SEASON, { ...season, order: challenge.openedAt, updatedAt: challenge.openedAt });
  }

  const moved = rounds.flatMap(({ seed, pace, attempts }) => attempts.map((attempt) => ({ ...attempt, seed, pace })));
  const lastOrders = new Map<string, number>();
  for (const attempt of [...moved, ...pending]) {
    const after = Math.max(startTimeOf(attempt.id), (lastOrders.get(roundId(attempt)) ?? 0) + 1);
    lastOrders.set(roundId(attempt), after);
    into.add(ATTEMPT, { ...attempt, order: after });
  }
  for (const secret of source.read(SECRETS) ?? []) into.add(SECRET, secret);
  for (const sum of sent) into.add(SENT_LINK, sum);
}

function playerOf({ score, attempt, run, hidden, ...row }: v.InferOutput<typeof OldPlayer>): Player {
  const placements = run && { score: run.score, pieces: run.pieces, code: run.placements };
  const result = { round: 1, score, attempt, placements, isFirsthand: run?.score === score };
  return { ...row, results: [result], hidden: hidden ? 1 : undefined };
}

function withOwn(season: Season, { nickname, revision, results }: Entry, sentAs: string | undefined): Season {
  const claimed = results.map((result) => ({ ...result, aliases: sentAs ? [sentAs] : undefined }));
  return { ...season, own: mergeEntries(season.own, { nickname, revision, results: claimed }) };
}

function withSentScore(season: Season, score: number | undefined): Season {
  return score === undefined ? season : withSent(season, { stage: 1, results: [{ round: 1, score, attempt: 0 }] });
}

function seasonOfRound(round: v.InferOutput<typeof OldRound>): Season {
  const players = round.players.map(playerOf);
  const own = players.find(({ id }) => id === OWN);
  const season = withPlayers(
    newSeason(round),
    players.filter((player) => player !== own),
  );
  return withSentScore(own ? withOwn(season, own, round.sentAs) : season, round.sentScore);
}

function seasonOfChallenge(
  challenge: v.InferOutput<typeof Challenge>,
  sent: readonly string[],
  answers: readonly Pick<Attempt, 'score'>[],
): Season {
  const { code, seed, pace, score, nickname, attempt } = challenge;
  // A damaged code costs the game, not the row.
  const row = { id: checksum(code), nickname, revision: 0, results: [{ round: 1, score, attempt }] };
  const link: ReceivedLink = decodeStoredLink(code, score) ?? { code, seed, pace, stage: 1, rows: [row] };
  const season = withLink(newSeason(challenge), link);
  const [sender] = season.players;
  const isOwn = sender && (challenge.isOwn || sent.includes(link.checksum ?? ''));
  const told = [...answers, ...(isOwn ? [challenge] : [])].map((each) => each.score);
  const converted = isOwn ? withOwn({ ...season, players: [] }, sender, sender.id) : season;
  return withSentScore(converted, told.length > 0 ? Math.max(...told) : undefined);
}
