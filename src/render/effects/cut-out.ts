import { COLUMNS, ghostOf, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf } from '../../engine/piece.ts';
import type { Game } from '../../engine/types.ts';

/** A box as polygon points, reached from the corner and back along one line, which encloses nothing. */
function pointsOf({ row, column }: Cell, columns = 1, rows = 1): string {
  const point = (right: number, down: number): string =>
    `${((column + right) * 100) / COLUMNS}% ${((row + down) * 100) / ROWS}%`;
  return [point(0, 0), point(columns, 0), point(columns, rows), point(0, rows), point(0, 0), '0 0'].join();
}

/** A CSS `clip-path` for whatever is laid over the board. It has a hole for each block in play, which so passes in front. */
export function clipAround({ board, piece }: Game, ghost: boolean): string {
  const cells = [...cellsOf(piece), ...(ghost ? cellsOf(ghostOf(board, piece)) : [])];
  // Where piece and ghost overlap, a hole cut twice would close again.
  const holes = new Set(cells.map((cell) => pointsOf(cell)));
  return `polygon(evenodd,${pointsOf({ row: 0, column: 0 }, COLUMNS, ROWS)},${[...holes].join()})`;
}
