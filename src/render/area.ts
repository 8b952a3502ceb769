import { COLUMNS, ROWS } from '../engine/board.ts';
import { cellsOf, type Piece } from '../engine/piece.ts';

/** Whole cells, up to `bottom` and `right` but without them. It may reach past the board. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function rowsFrom(top: number, bottom = ROWS): Area {
  return { top, left: 0, bottom, right: COLUMNS };
}

export function areaOfPiece(piece: Piece, margin = 0): Area {
  const cells = cellsOf(piece);
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  return {
    top: Math.min(...rows) - margin,
    left: Math.min(...columns) - margin,
    bottom: Math.max(...rows) + 1 + margin,
    right: Math.max(...columns) + 1 + margin,
  };
}

/** The least area that holds both. */
export function around(one: Area, other: Area): Area {
  return {
    top: Math.min(one.top, other.top),
    left: Math.min(one.left, other.left),
    bottom: Math.max(one.bottom, other.bottom),
    right: Math.max(one.right, other.right),
  };
}

export function overlap(one: Area, other: Area): boolean {
  return one.top < other.bottom && other.top < one.bottom && one.left < other.right && other.left < one.right;
}

/** Adds an area to some that lie apart, joining it with any that it overlaps. */
export function joined(apart: readonly Area[], area: Area): Area[] {
  const met = apart.find((other) => overlap(area, other));
  if (!met) return [...apart, area];
  const rest = apart.filter((other) => other !== met);
  return joined(rest, around(met, area));
}
