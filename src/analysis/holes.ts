import { type Board, EMPTY, fullRows, place, withoutFullRows } from '../engine/board.ts';
import type { Cell, Piece } from '../engine/piece.ts';

/** An empty cell with a block somewhere above it. */
function isHole(board: Board, { row, column }: Cell): boolean {
  return board[row]?.[column] === EMPTY && board.some((blocks, above) => above < row && blocks[column] !== EMPTY);
}

/** A piece locked on a board. */
export interface Landing {
  /** With the piece in it, and its full rows still there. */
  readonly stacked: Board;
  readonly after: Board;
  readonly lines: number;
  /** The cells of `stacked` that were no hole before the piece, and are one once its rows have cleared. */
  readonly made: readonly Cell[];
}

export function land(before: Board, piece: Piece): Landing {
  const stacked = place(before, piece);
  const cleared = fullRows(stacked);
  const after = withoutFullRows(stacked);
  const rowAfter = (row: number): number => row + cleared.filter((full) => full.row > row).length;

  const made: Cell[] = [];
  // No piece is wider than four, and only the cells under it that were open from above can become holes.
  for (let column = piece.column; column < piece.column + 4; column++) {
    for (let row = 0; before[row]?.[column] === EMPTY; row++) {
      const isEmpty = row > piece.row && stacked[row]?.[column] === EMPTY;
      if (isEmpty && isHole(after, { row: rowAfter(row), column })) made.push({ row, column });
    }
  }
  return { stacked, after, lines: cleared.length, made };
}
