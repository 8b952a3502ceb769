import { atOnce } from '../../src/replay/at-once.ts';
import { decodeChallenge, encodeChallenge, runOf } from '../../src/replay/challenge-code.ts';
import { entriesOf } from '../../src/replay/log.ts';

export { atOnce };

export function replayOf({ game, log }) {
  return { seed: log.seed, pace: game.pace, entries: entriesOf(log) };
}

/** The code of a challenge against a finished match. */
export function challengeCode(match, { nickname = '', attempt = 1 } = {}) {
  return encodeChallenge({ ...atOnce(runOf(replayOf(match))), nickname, attempt });
}

export function readChallenge(text) {
  return atOnce(decodeChallenge(text));
}
