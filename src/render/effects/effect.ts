import { type Cell, KINDS, type Kind } from '../../engine/piece.ts';
import type { Area } from '../area.ts';
import type { Painter, PieceStyle } from '../board-painter.ts';
import { noise } from '../math.ts';
import { COLORS, shade } from '../theme.ts';

/** How many rows below its place an edge of a stacked block is painted. `edge` is 0 for its top and 1 for its bottom. */
export type Displacement = (block: Cell, edge: number) => number;

/**
 * A short animation. It is a function of its age in milliseconds, so it keeps no state and plays alike at any frame
 * rate. It paints in cells, not pixels, and need not restore the context.
 */
export interface Effect {
  readonly durationMs: number;
  /** Holds all that it paints or displaces. Only this is repainted for it. */
  readonly area?: Area;
  /** The ghost is hidden until this age. */
  readonly hidesGhostMs?: number;
  paintBehind?(painter: Painter, age: number): void;
  /** In front of the stack, except for the top block of each column: the player must always see the surface. */
  paintInFront?(painter: Painter, age: number): void;
  displace?(age: number): Displacement;
  stylePiece?(age: number): PieceStyle;
}

/** A number from 0 up to 1 that is the same in every frame for one cell and one `salt`. */
export function randomFor({ row, column }: Cell, salt: number): number {
  return noise(row * 10 + column, salt);
}

/** Every piece's colour, lightened or darkened as `shade` does. */
export function tints(amount: number): Readonly<Record<Kind, string>> {
  return Object.fromEntries(KINDS.map((kind) => [kind, shade(COLORS[kind], amount)])) as Record<Kind, string>;
}

export function fillDisc(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** A round speck, or a square one in a theme with square blocks. */
export function fillSpeck({ context, theme }: Painter, x: number, y: number, radius: number): void {
  if (theme.cornerRadius > 0) fillDisc(context, x, y, radius);
  else context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
