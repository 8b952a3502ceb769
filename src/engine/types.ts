import type { Board, FullRow } from './board.ts';
import type { Dealer } from './dealer.ts';
import type { Piece } from './piece.ts';
import type { Pace } from './rules.ts';

/** Replays store a command as its place in this list, so the order is permanent. */
export const COMMANDS = ['left', 'right', 'turn', 'turnBack', 'softDrop', 'hardDrop'] as const;
export type Command = (typeof COMMANDS)[number];

/** A whole game as plain, immutable data. Times are whole milliseconds of play since it began. */
export interface Game {
  readonly pace: Pace;
  readonly time: number;
  readonly board: Board;
  /** Once the game is over, the piece that did not fit. */
  readonly piece: Piece;
  readonly dealer: Dealer;
  readonly score: number;
  readonly lines: number;
  /** Pieces locked so far, which also tells the falling piece from any other. */
  readonly pieces: number;
  readonly fourLineClears: number;
  /** When the piece next falls a row or, if it rests, locks. Nothing happens by itself before then. */
  readonly deadline: number;
  /** How long the piece may rest on this row, from when it began or next begins to. */
  readonly lockWait: number;
  readonly lockRestarts: number;
  /** Hard drops are ignored before this time. */
  readonly hardDropFrom: number;
  readonly over: boolean;
}

export type GameEvent =
  | { readonly type: 'moved' | 'turned' | 'fell' | 'softDropped' | 'ended' }
  | { readonly type: 'hardDropped'; readonly from: Piece; readonly to: Piece }
  | { readonly type: 'locked'; readonly piece: Piece }
  | { readonly type: 'cleared'; readonly rows: readonly FullRow[]; readonly points: number }
  | { readonly type: 'levelUp'; readonly level: number };

/** A game and what happened, in order, on the way to it. */
export interface Step {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}
