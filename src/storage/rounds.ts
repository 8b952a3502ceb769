import * as v from 'valibot';
import type { Attempt } from '../model/attempts.ts';
import {
  newRound,
  OWN,
  type Round,
  roundId,
  withAttempts,
  withinLimits,
  withLink,
  withPlayers,
} from '../model/round.ts';
import { checksum } from '../replay/checksum.ts';
import { MAX_PIECES } from '../replay/log.ts';
import { tidyNickname } from '../replay/nickname.ts';
import { decodeStoredLink, type RoundLink } from '../replay/round-link.ts';
import type { RoundKey } from '../replay/run.ts';
import { ATTEMPTS } from './attempts.ts';
import type { Format } from './format.ts';
import type { Reader } from './mergeable.ts';
import { Count, GameId, PaceName, Uint32 } from './saved-game.ts';
import { dropIfInvalid, integer, Timestamp } from './schema.ts';

/** One more for each device that a backup comes from. */
const MAX_SECRETS = 100;

const Hex8 = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
/** A backup is outside text, so its nicknames get the same treatment as a link's. */
const Nickname = v.pipe(v.string(), v.maxLength(200), v.transform(tidyNickname));

const Player = v.object({
  id: v.union([v.literal(OWN), Hex8]),
  nickname: Nickname,
  revision: Count,
  score: Count,
  attempt: integer(1),
  run: dropIfInvalid(
    v.object({ score: Count, pieces: integer(1, MAX_PIECES), placements: v.pipe(v.string(), v.regex(/^[\w-]+$/)) }),
  ),
  checksum: dropIfInvalid(Hex8),
  hidden: dropIfInvalid(v.boolean()),
});

/** The latest first. */
export const ROUNDS: Format<readonly Round[]> = {
  name: 'rounds',
  migrations: [],
  schema: v.array(
    v.object({
      seed: Uint32,
      pace: PaceName,
      updatedAt: Timestamp,
      players: v.array(Player),
      attempts: v.array(v.object({ id: GameId, score: Count, over: v.boolean() })),
      sentAs: dropIfInvalid(Hex8),
      sentScore: dropIfInvalid(Count),
    }),
  ),
};

/** What the player's ids are made from. The first is this device's, and the others came from backups. */
export const SECRETS: Format<readonly string[]> = {
  name: 'secrets',
  migrations: [],
  schema: v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))),
};

export function mergeSecrets(ours: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...ours, ...theirs])].slice(0, MAX_SECRETS);
}

/** The checksums of the format 1 links that the player sent. Nothing adds to it any more but an import. */
export const SENT: Format<readonly string[]> = { name: 'sent', migrations: [], schema: v.array(Hex8) };

export function mergeSent(ours: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...ours, ...theirs])];
}

const Challenge = v.object({
  code: v.pipe(v.string(), v.regex(/^desafio=[\w.-]+$/)),
  openedAt: Timestamp,
  seed: Uint32,
  pace: PaceName,
  score: Count,
  nickname: Nickname,
  attempt: integer(1),
  isOwn: v.boolean(),
});
type Challenge = v.InferOutput<typeof Challenge>;

/** The format 1 links that were opened before there were rounds. It is only read, to migrate it. */
export const CHALLENGES: Format<readonly Challenge[]> = {
  name: 'challenges',
  migrations: [],
  schema: v.array(Challenge),
};

/** The rounds, with the `attempts` and `challenges` keys merged into them. */
export function roundsWithPending(read: Reader): Round[] {
  const rounds = new Map(read(ROUNDS)?.map((round) => [roundId(round), round]));
  function update(key: RoundKey, time: number, change: (round: Round) => Round): void {
    const round = rounds.get(roundId(key)) ?? newRound(key);
    rounds.set(roundId(key), { ...change(round), updatedAt: Math.max(round.updatedAt, time) });
  }

  const attempts = read(ATTEMPTS) ?? [];
  for (const attempt of attempts) {
    update(attempt, startTimeOf(attempt.id), (round) => withAttempts(round, [attempt]));
  }
  for (const challenge of read(CHALLENGES) ?? []) {
    const link = linkOf(challenge);
    const sent = read(SENT) ?? [];
    const isOwn = challenge.isOwn || sent.includes(link.checksum ?? '');
    // Its attempt may have fallen off the old list, and a link alone never raises the player's own row.
    const own = isOwn ? [{ ...link.rows[0], id: OWN }] : [];
    update(challenge, challenge.openedAt, (round) => withLink(withPlayers(round, own), link, () => isOwn));
    // The old format does not say which challenges were answered, so any sent link marks them all as answered.
    if (sent.length > 0) update(challenge, 0, (round) => withAttemptsSent(round, attempts));
  }
  return withinLimits([...rounds.values()]);
}

function withAttemptsSent(round: Round, attempts: readonly Attempt[]): Round {
  const scores = attempts
    .filter((attempt) => attempt.over && roundId(attempt) === roundId(round))
    .map(({ score }) => score);
  return scores.length > 0 ? { ...round, sentScore: Math.max(round.sentScore ?? 0, ...scores) } : round;
}

/** A damaged code costs the game, not the row. */
function linkOf({ code, seed, pace, score, nickname, attempt }: Challenge): RoundLink {
  const row = { id: checksum(code), nickname, revision: 0, score, attempt };
  return decodeStoredLink(code, score) ?? { seed, pace, rows: [row] };
}

function startTimeOf(gameId: string): number {
  return Number.parseInt(gameId.slice(0, 9), 36) || 0;
}
