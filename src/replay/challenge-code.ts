import { newGame } from '../engine/game.ts';
import { PACES, type Pace, RULES_VERSION } from '../engine/rules.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import type { Replay } from './code.ts';
import { type CodeFault, type Framing, frame, unframe } from './frame.ts';
import { MAX_PIECES } from './log.ts';
import { tidyNickname } from './nickname.ts';
import { codePlacement } from './placement-coder.ts';
import { lockAt, locksOfReplay } from './placements.ts';
import { isReachable } from './reach.ts';

/** A finished game, ready to be sent or played against. Only the seed, the pace and the placements go in a link. */
export interface Run {
  readonly seed: number;
  readonly pace: Pace;
  /** Coded. */
  readonly placements: readonly number[];
  /** After each piece. */
  readonly scores: readonly number[];
  readonly score: number;
  readonly lines: number;
}

export interface Challenge extends Run {
  readonly nickname: string;
  readonly attempt: number;
}

const CHALLENGE: Framing = { name: 'desafio', version: 1, maxBodyLength: 3 * MAX_PIECES };
const HEADER_BYTES = 11;
const MAX_ATTEMPT = 0xffff;

/** Yields at each piece. */
export function* runOf(replay: Replay): Generator<void, Run | 'tooLong'> {
  const bits = new BitEncoder();
  const scores: number[] = [];
  let end = { score: 0, lines: 0 };
  for (const lock of locksOfReplay(replay)) {
    codePlacement(bits, lock.before, lock);
    end = lock.after;
    if (scores.push(end.score) > MAX_PIECES) return 'tooLong';
    yield;
  }
  const { seed, pace } = replay;
  return { seed, pace, placements: bits.finish(), scores, score: end.score, lines: end.lines };
}

export function encodeChallenge({ seed, pace, placements, scores, nickname, attempt }: Challenge): string {
  const name = new TextEncoder().encode(tidyNickname(nickname));
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint8(0, RULES_VERSION);
  header.setUint8(1, PACES.indexOf(pace));
  header.setUint32(2, seed);
  header.setUint16(6, scores.length);
  header.setUint16(8, Math.min(attempt, MAX_ATTEMPT));
  header.setUint8(10, name.length);
  return frame(CHALLENGE, [...new Uint8Array(header.buffer), ...name, ...placements]);
}

/** Finds a challenge in any text, and plays it to learn its scores. Yields at each piece. */
export function* decodeChallenge(text: string): Generator<void, Challenge | CodeFault> {
  const bytes = unframe(CHALLENGE, text);
  if (typeof bytes === 'string') return bytes;
  if (bytes.length <= HEADER_BYTES) return 'altered';

  const header = new DataView(bytes.buffer);
  const rules = header.getUint8(0);
  const pace = PACES[header.getUint8(1)];
  const pieces = header.getUint16(6);
  const attempt = header.getUint16(8);
  const nameEnd = HEADER_BYTES + header.getUint8(10);
  if (rules > RULES_VERSION) return 'newer';
  if (rules !== RULES_VERSION || !pace || attempt === 0 || nameEnd >= bytes.length) return 'altered';
  if (pieces > MAX_PIECES) return 'tooLong';

  const run = yield* play(header.getUint32(2), pace, pieces, bytes.subarray(nameEnd));
  const nickname = tidyNickname(new TextDecoder().decode(bytes.subarray(HEADER_BYTES, nameEnd)));
  return run ? { ...run, nickname, attempt } : 'altered';
}

/** Gives nothing unless every placement could have been played, and the last one ends the game. */
function* play(seed: number, pace: Pace, pieces: number, coded: Uint8Array): Generator<void, Run | undefined> {
  const bits = new BitDecoder(coded);
  const scores: number[] = [];
  let game = newGame(seed, pace);
  while (scores.length < pieces) {
    const placement = codePlacement(bits, game);
    const after = lockAt(game, placement);
    if (!after || !isReachable(game.board, placement.piece)) return undefined;
    game = after;
    scores.push(game.score);
    yield;
  }
  return game.over ? { seed, pace, placements: [...coded], scores, score: game.score, lines: game.lines } : undefined;
}
