import * as v from 'valibot';
import { newRound, OWN, type Round, roundId, withAttempts, withLink, withPlayers } from '../../model/round.ts';
import { checksum } from '../../replay/checksum.ts';
import { decodeStoredLink, type RoundLink } from '../../replay/round-link.ts';
import type { RoundKey } from '../../replay/run.ts';
import type { Bundle } from '../kind.ts';
import { Hex8, Nickname, ROUND, roundFields, SECRET, SENT_LINK, Secret } from '../rounds.ts';
import { Count, GameId, integer, PaceName, Timestamp, Uint32 } from '../schema.ts';
import { oldFormat, type Source } from './old-formats.ts';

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

/** The latest first. */
const ROUNDS = oldFormat('rounds', v.array(v.object(roundFields)));
const SECRETS = oldFormat('secrets', v.array(Secret));
/** The checksums of the format 1 links that the player sent. */
const SENT = oldFormat('sent', v.array(Hex8));
/** The format 1 links that were opened before there were rounds. */
const CHALLENGES = oldFormat('challenges', v.array(Challenge));
/** Those that had yet to be moved into their rounds, oldest first. */
const ATTEMPTS = oldFormat(
  'attempts',
  v.array(v.object({ id: GameId, seed: Uint32, pace: PaceName, score: Count, over: v.boolean() })),
);

export const OLD_ROUND_FORMATS = [ROUNDS, SECRETS, SENT, CHALLENGES, ATTEMPTS];

export function convertRounds(source: Source, into: Bundle): void {
  const [sent = [], attempts = []] = [source.read(SENT), source.read(ATTEMPTS)];
  const rounds = new Map<string, Round>();
  let order = Number.POSITIVE_INFINITY;
  for (const round of source.read(ROUNDS) ?? []) {
    order = Math.min(round.updatedAt, order - 1);
    rounds.set(roundId(round), { ...round, order, revision: 0 });
  }

  function update(key: RoundKey, time: number, change: (round: Round) => Round): void {
    const round = rounds.get(roundId(key)) ?? newRound(key);
    rounds.set(roundId(key), { ...change(round), ...(time > round.order && { order: time, updatedAt: time }) });
  }

  for (const attempt of attempts) {
    update(attempt, Number.parseInt(attempt.id.slice(0, 9), 36) || 0, (round) => withAttempts(round, [attempt]));
  }
  for (const challenge of source.read(CHALLENGES) ?? []) {
    const link = decodeChallenge(challenge);
    const isOwn = challenge.isOwn || sent.includes(link.checksum ?? '');
    // Its attempt may have fallen off the old list, and a link alone never raises the player's own row.
    const own = isOwn ? [{ ...link.rows[0], id: OWN }] : [];
    update(challenge, challenge.openedAt, (round) => withLink(withPlayers(round, own), link, () => isOwn));
    // The old format does not say which challenges were answered, so any sent link marks them all as answered.
    const scores = attempts.filter((each) => each.over && roundId(each) === roundId(link)).map(({ score }) => score);
    if (sent.length > 0 && scores.length > 0) {
      update(challenge, 0, (round) => ({ ...round, sentScore: Math.max(round.sentScore ?? 0, ...scores) }));
    }
  }

  for (const round of rounds.values()) into.add(ROUND, round);
  for (const secret of source.read(SECRETS) ?? []) into.add(SECRET, secret);
  for (const sum of sent) into.add(SENT_LINK, sum);
}

/** A damaged code costs the game, not the row. */
function decodeChallenge({ code, seed, pace, score, nickname, attempt }: v.InferOutput<typeof Challenge>): RoundLink {
  const row = { id: checksum(code), nickname, revision: 0, score, attempt };
  return decodeStoredLink(code, score) ?? { seed, pace, rows: [row] };
}
