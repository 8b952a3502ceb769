// What can be seen of a placement. Every cause, and every sentence about a placement, is worked out from this.
import { type Board, COLUMNS, EMPTY, fullRows, place, ROWS, withoutFullRows } from '../engine/board.ts';
import { type Cell, cellsOf, type Piece } from '../engine/piece.ts';
import { columnHeights, skylineOf } from '../model/stack.ts';

export interface Landing {
  readonly piece: Piece;
  /** The board once its full rows have cleared, and the heights of that board's columns. */
  readonly after: Board;
  readonly heights: readonly number[];
  readonly lines: number;
  /** The cells that were open from above, and are now under a block. Rows are counted before the clear. */
  readonly holes: readonly Cell[];
  /** Those of `holes` that lie between two walls, deep enough to have been a gap waiting for a piece. */
  readonly shaft: readonly Cell[];
  /** The older holes near the surface that the piece piles more blocks on. */
  readonly buried: readonly Cell[];
  /** The height of the piece's own top, and of the highest column away from the walls. */
  readonly top: number;
  readonly middle: number;
  /** The sum of the steps between neighbouring columns. */
  readonly steps: number;
}

/** How many columns beside each wall are not the middle. */
export const SIDE_COLUMNS = 2;
/** A smaller difference, in rows, would not be seen. */
export const VISIBLE_ROWS = 2;

const SHAFT_DEPTH = 3;
/** A hole under more blocks than this was already out of reach, so one more does not cover it. */
const SHALLOW_HOLE = 2;

export function land(before: Board, piece: Piece): Landing {
  const stacked = place(before, piece);
  const after = withoutFullRows(stacked);
  const skyline = skylineOf(before);
  const heights = columnHeights(after);
  const staying = cellsOf(piece).filter(({ row }) => stacked[row]?.includes(EMPTY));

  const holes: Cell[] = [];
  const buried: Cell[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const roof = Math.min(...staying.filter((cell) => cell.column === column).map(({ row }) => row));
    const surface = skyline[column] as number;
    if (roof > surface) continue;
    for (let row = roof; row < surface; row++) if (stacked[row]?.[column] === EMPTY) holes.push({ row, column });
    const row = stacked.findIndex((blocks, index) => index > surface && blocks[column] === EMPTY);
    if (row > 0 && row - surface <= SHALLOW_HOLE) buried.push({ row, column });
  }

  const isWalled = ({ row, column }: Cell, side: -1 | 1): boolean => {
    const beside = holes.find((hole) => hole.row === row && hole.column === column + side);
    return beside
      ? isWalled(beside, side)
      : stacked.slice(0, row + 1).some((blocks) => blocks[column + side] !== EMPTY);
  };
  const walled = holes.filter((hole) => isWalled(hole, -1) && isWalled(hole, 1));
  const shafts = walled.filter(({ column }) => walled.filter((hole) => hole.column === column).length >= SHAFT_DEPTH);

  return {
    piece,
    after,
    heights,
    lines: fullRows(stacked).length,
    holes,
    shaft: holes.filter(({ column }) => shafts.some((cell) => cell.column === column)),
    buried,
    top: ROWS - Math.min(...cellsOf(piece).map(({ row }) => row)),
    middle: Math.max(...heights.slice(SIDE_COLUMNS, -SIDE_COLUMNS)),
    steps: heights.reduce((sum, height, column) => sum + Math.abs(height - (heights[column - 1] ?? height)), 0),
  };
}

function keyOf(piece: Piece, top: number): string {
  return String(
    cellsOf(piece)
      .map(({ row, column }) => `${row - top} ${column}`)
      .sort(),
  );
}

/** Two rotations of a piece can cover the same cells. */
export function isSamePlace(one: Piece, other: Piece): boolean {
  return keyOf(one, 0) === keyOf(other, 0);
}

/** The same for two placements of one shape in the same columns, whatever their rows and rotations. */
export function footprintOf(piece: Piece): string {
  return keyOf(piece, Math.min(...cellsOf(piece).map(({ row }) => row)));
}
