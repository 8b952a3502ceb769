import { newGame } from '../engine/game.ts';
import type { Game } from '../engine/types.ts';
import { BitDecoder, BitEncoder } from './bit-coder.ts';
import type { Replay } from './code.ts';
import { fromBase64Url, toBase64Url } from './frame.ts';
import { isReachable } from './legal-placement.ts';
import { MAX_PIECES } from './log.ts';
import { codePlacement } from './placement-coder.ts';
import { lockAt, locksOfReplay } from './placements.ts';
import type { RoundKey } from './round-key.ts';

/** A finished game without its timing: only where each piece locked. It is several times shorter than a replay. */
export interface Placements {
  readonly score: number;
  readonly pieces: number;
  /** Arithmetic-coded, in base64url. */
  readonly code: string;
}

/** Yields at each piece. Undefined for a game of over `MAX_PIECES`. */
export function* placementsOf(replay: Replay): Generator<void, Placements | undefined> {
  const bits = new BitEncoder();
  let end = { score: 0, pieces: 0 };
  for (const lock of locksOfReplay(replay)) {
    codePlacement(bits, lock.before, lock);
    end = lock.after;
    if (end.pieces > MAX_PIECES) return undefined;
    yield;
  }
  return { score: end.score, pieces: end.pieces, code: toBase64Url(bits.finish()) };
}

/**
 * The game after each piece, yielding at each. Undefined unless every placement could have been played and the last
 * one ends the game.
 */
export function* playPlacements(
  { seed, pace }: RoundKey,
  { pieces, code }: Omit<Placements, 'score'>,
): Generator<void, Game[] | undefined> {
  const bits = new BitDecoder(fromBase64Url(code) ?? new Uint8Array());
  const games: Game[] = [];
  let game = newGame(seed, pace);
  while (games.length < pieces) {
    const placement = codePlacement(bits, game);
    const after = lockAt(game, placement);
    if (!after || !isReachable(game.board, placement.piece)) return undefined;
    game = after;
    games.push(game);
    yield;
  }
  return game.over ? games : undefined;
}
