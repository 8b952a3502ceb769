// Pierre Dellacherie's features (landing height, transitions, holes, wells), changed in two ways for human play:
// a column kept open for four lines is free, and height in the middle costs more. Lower is better.
import { COLUMNS, ROWS } from '../engine/board.ts';
import type { Piece } from '../engine/piece.ts';
import { FULL_ROW, type Grid, shapeFor } from './grid.ts';

const HOLE = 2;
const ROW_WITH_HOLES = 2;
/** For each block of the middle columns and each row that it stands above `SAFE_HEIGHT`. */
const HIGH_MIDDLE = 0.2;
const SAFE_HEIGHT = 8;
const MIDDLE = 0b0011111100;

const RIGHT_WALL = 1 << COLUMNS;

function tableOf(valueFor: (mask: number) => number): Uint8Array {
  return Uint8Array.from({ length: FULL_ROW + 1 }, (_, mask) => valueFor(mask));
}

function countBits(mask: number): number {
  return mask && (mask & 1) + countBits(mask >> 1);
}

const BITS = tableOf(countBits);
/** Changes between block and gap along a row, beyond the two that any unfinished row has. */
const ROW_TRANSITIONS = tableOf((row) => Math.max(0, countBits((row | RIGHT_WALL) ^ ((row << 1) | 1)) - 2));

function count(mask: number): number {
  return BITS[mask] as number;
}

function stackCost({ rows, top }: Grid, holeCost: number): number {
  let cost = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  let deepWellsAbove = 0;
  for (let index = top; index < ROWS; index++) {
    const row = rows[index] as number;
    cost += (ROW_TRANSITIONS[row] as number) + count(row ^ above);

    const holes = covered & ~row;
    if (holes) cost += ROW_WITH_HOLES + holeCost * count(holes);

    covered |= row;
    const wells = ~covered & ((row << 1) | 1) & ((row | RIGHT_WALL) >> 1);
    // A row that lacks only its well's cell is ready to clear.
    if (wells && count(row) < COLUMNS - 1)
      cost += count(wells) + count(wells & wellsAbove) + count(wells & deepWellsAbove);
    deepWellsAbove = wells & wellsAbove;
    wellsAbove = wells;
    above = row;

    const excess = ROWS - index - SAFE_HEIGHT;
    if (excess > 0) cost += HIGH_MIDDLE * excess * count(covered & MIDDLE);
  }
  return cost + count(above ^ FULL_ROW);
}

/** Locks the piece on `grid`, leaves the outcome in `after`, and gives its cost. */
export function placementCost(grid: Grid, piece: Piece, after: Grid, holeCost = HOLE): number {
  const { top, masks } = shapeFor(piece.kind, piece.turns);
  const landingHeight = ROWS - piece.row - top - masks.length / 2;
  return landingHeight - after.lock(grid, piece) + stackCost(after, holeCost);
}
