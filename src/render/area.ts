import { COLUMNS, ROWS } from '../engine/board.ts';
import { cellsOf, type Piece } from '../engine/piece.ts';

/** A rectangle of whole cells; `bottom` and `right` are exclusive. It may reach past the board. */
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

/** The smallest area that holds both. */
export function union(one: Area, other: Area): Area {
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

/** Adds an area to disjoint ones, merging it with any that it overlaps. */
export function mergeInto(disjoint: readonly Area[], area: Area): Area[] {
  const overlapping = disjoint.find((other) => overlap(area, other));
  if (!overlapping) return [...disjoint, area];
  const rest = disjoint.filter((other) => other !== overlapping);
  return mergeInto(rest, union(overlapping, area));
}
