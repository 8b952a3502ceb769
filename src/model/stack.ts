import { type Board, COLUMNS, EMPTY, ROWS } from '../engine/board.ts';
import { cellsOf, type Piece } from '../engine/piece.ts';

const DANGER_ROWS = 6;
const EMPTY_ROW = EMPTY.repeat(COLUMNS);

/** The row of each column's top block, or the floor's. */
export function skylineOf(board: Board): number[] {
  return Array.from({ length: COLUMNS }, (_, column) => {
    const row = board.findIndex((blocks) => blocks[column] !== EMPTY);
    return row < 0 ? ROWS : row;
  });
}

/** The row of the highest block, or the floor's. */
export function topOf(board: Board): number {
  const row = board.findIndex((blocks) => blocks !== EMPTY_ROW);
  return row < 0 ? ROWS : row;
}

/** In rows, from the floor. */
export function columnHeights(board: Board): number[] {
  return skylineOf(board).map((row) => ROWS - row);
}

export function stackHeight(board: Board): number {
  return ROWS - topOf(board);
}

/** Whether the stack has a block in the top six rows. */
export function inDanger(board: Board): boolean {
  return topOf(board) < DANGER_ROWS;
}

/** How far the middle of a piece is from the left wall, in cells. */
export function middleOf(piece: Piece): number {
  return cellsOf(piece).reduce((sum, { column }) => sum + column / 4, 0.5);
}
