import { type Board, EMPTY, fullRows, place, withoutFullRows } from '../engine/board.ts';
import type { Cell, Piece } from '../engine/piece.ts';

/** An empty cell with a block somewhere above it. */
export function isHole(board: Board, { row, column }: Cell): boolean {
  return board[row]?.[column] === EMPTY && board.some((blocks, above) => above < row && blocks[column] !== EMPTY);
}

/** A piece locked on a board. Cells are named by where they were before any row cleared. */
export interface Landing {
  /** With the piece in it, and its full rows still there. */
  readonly stacked: Board;
  readonly after: Board;
  /** Where a cell that is still empty lies in `after`. */
  follow(cell: Cell): Cell;
  /** The cells that were no hole before the piece, and are one in `after`. */
  readonly made: readonly Cell[];
}

export function land(before: Board, piece: Piece): Landing {
  const stacked = place(before, piece);
  const cleared = fullRows(stacked);
  const after = withoutFullRows(stacked);
  const follow = ({ row, column }: Cell): Cell => ({
    row: row + cleared.filter((full) => full.row > row).length,
    column,
  });

  const made: Cell[] = [];
  // No piece is wider than four, and only the cells under it that were open to the sky can become holes.
  for (let column = piece.column; column < piece.column + 4; column++) {
    for (let row = 0; before[row]?.[column] === EMPTY; row++) {
      const cell = { row, column };
      if (row > piece.row && stacked[row]?.[column] === EMPTY && isHole(after, follow(cell))) made.push(cell);
    }
  }
  return { stacked, after, follow, made };
}
