import type { Board } from '../engine/board.ts';
import type { Kind } from '../engine/piece.ts';
import type { Game } from '../engine/types.ts';
import type { Tempo } from './tempo.ts';

/** All that a player knows, and can do, when a piece spawns. */
export interface Position {
  readonly board: Board;
  readonly kind: Kind;
  readonly next: Kind;
  /** What sets the speed. */
  readonly progress: Pick<Game, 'pace' | 'score' | 'lines'>;
  readonly tempo: Tempo;
}
