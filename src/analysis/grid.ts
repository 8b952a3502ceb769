// The engine's board and pieces as bit masks. A review tries millions of placements, which strings are too slow for.
import { type Board, COLUMNS, EMPTY, ROWS } from '../engine/board.ts';
import { KINDS, type Kind, type Piece, shapeOf, spawn } from '../engine/piece.ts';

export const FULL_ROW = (1 << COLUMNS) - 1;

/** A piece in one rotation, trimmed to its blocks. `top` and `left` are their offset in the piece's matrix. */
export interface Shape {
  readonly masks: readonly number[];
  readonly top: number;
  readonly left: number;
  readonly width: number;
}

function trimmed(piece: Piece): Shape {
  const cells = shapeOf(piece);
  const top = Math.min(...cells.map(({ row }) => row));
  const left = Math.min(...cells.map(({ column }) => column));
  const masks: number[] = [];
  for (const { row, column } of cells) masks[row - top] = (masks[row - top] ?? 0) | (1 << (column - left));
  return { masks: [...masks], top, left, width: Math.max(...cells.map(({ column }) => column)) - left + 1 };
}

/** Indexed by the letter's character code, which is several times faster than a map. */
const SHAPES: Shape[][] = [];
for (const kind of KINDS) SHAPES[kind.charCodeAt(0)] = [0, 1, 2, 3].map((turns) => trimmed({ ...spawn(kind), turns }));

export function shapeFor(kind: Kind, turns: number): Shape {
  return SHAPES[kind.charCodeAt(0)]?.[turns] as Shape;
}

/** One mask a row, top first; bit 0 is the left column. Mutable, so that a search can reuse it. */
export class Grid {
  readonly rows = new Uint16Array(ROWS);
  /** The row of the highest block, or the floor's. */
  top = ROWS;

  static of(board: Board): Grid {
    const grid = new Grid();
    board.forEach((blocks, row) => {
      let mask = 0;
      for (let column = 0; column < COLUMNS; column++) if (blocks[column] !== EMPTY) mask |= 1 << column;
      grid.rows[row] = mask;
      if (mask) grid.top = Math.min(grid.top, row);
    });
    return grid;
  }

  fits({ masks, top, left, width }: Shape, row: number, column: number): boolean {
    const x = column + left;
    const y = row + top;
    if (x < 0 || x + width > COLUMNS || y + masks.length > ROWS) return false;
    for (let line = masks.length - 1; line >= 0 && y + line >= this.top; line--) {
      if ((this.rows[y + line] as number) & ((masks[line] as number) << x)) return false;
    }
    return true;
  }

  /** The row where a shape that fits comes to rest. */
  restingRow(shape: Shape, row: number, column: number): number {
    let resting = Math.max(row, this.top - shape.top - shape.masks.length);
    while (this.fits(shape, resting + 1, column)) resting++;
    return resting;
  }

  /** False means that the game is over. */
  canSpawn(kind: Kind): boolean {
    return this.fits(shapeFor(kind, 0), 0, spawn(kind).column);
  }

  /** Becomes `from` with the piece locked and its full rows cleared. Returns how many those were. */
  lock(from: Grid, piece: Piece): number {
    const { rows } = this;
    const { masks, top, left } = shapeFor(piece.kind, piece.turns);
    const first = piece.row + top;
    for (let row = Math.min(this.top, from.top); row < ROWS; row++) rows[row] = from.rows[row] as number;
    this.top = Math.min(from.top, first);

    let lines = 0;
    for (let line = 0; line < masks.length; line++) {
      const row = first + line;
      rows[row] = (rows[row] as number) | ((masks[line] as number) << (piece.column + left));
      if (rows[row] !== FULL_ROW) continue;
      rows.copyWithin(1, 0, row);
      rows[0] = 0;
      lines++;
    }
    this.top += lines;
    return lines;
  }
}
