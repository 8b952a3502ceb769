import { type Cell, cellsOf, KINDS, type Kind, type Piece } from '../../engine/piece.ts';
import type { Area } from '../area.ts';
import type { Stage } from '../board-painter.ts';
import { shade } from '../color.ts';
import { noise } from '../noise.ts';
import { COLORS } from '../theme.ts';

/** How far down, in cells, a point of a stacked block is drawn from its place. `edge` is 0 at its top and 1 at its foot. */
export type Bend = (block: Cell, edge: number) => number;

/**
 * A short animation. Its picture depends only on its age in milliseconds, so it plays alike at any frame rate, needs
 * no updating, and costs nothing to start. It paints in cells, not pixels, and may leave the context as it likes.
 */
export interface Effect {
  readonly durationMs: number;
  /** All that it paints or bends lies in here, and no more of the board is painted again for it. */
  readonly area: Area;
  /** Paints behind every block. */
  behind?(stage: Stage, age: number): void;
  /** Paints in front of the buried blocks, but behind the top one of each column: the surface always shows. */
  among?(stage: Stage, age: number): void;
  bend?(age: number): Bend;
}

export interface ClearedBlock extends Cell {
  readonly kind: Kind;
  /** From 1 for a single line to 2 for four. */
  readonly force: number;
  /** From −1 at the left wall to 1 at the right. */
  readonly side: number;
}

/** Paints a cleared block `age` milliseconds after it began to go. It must be out of the way in 80, and gone in 375. */
export type Breakup = (stage: Stage, block: ClearedBlock, age: number) => void;

/** How much of the time from `start` to `end` has passed, from 0 to 1. */
export function share(age: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (age - start) / (end - start)));
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** A number from 0 up to 1 that looks random, but is the same in every frame for one place and one `purpose`. */
export function luck({ row, column }: Cell, purpose: number): number {
  return noise(row * 10 + column, purpose);
}

/** Each piece's colour in a light, from −1 to 1. Debris is paler than the stack, or it would be lost against it. */
export function tints(light: number): Readonly<Record<Kind, string>> {
  return Object.fromEntries(KINDS.map((kind) => [kind, shade(COLORS[kind], light)])) as Record<Kind, string>;
}

/** Fills a box, given in cells, on whole pixels. Without a GPU, that costs a fraction of any other shape. */
export function fillBox({ context, cell }: Stage, left: number, top: number, width: number, height: number): void {
  const x = Math.round(left * cell) / cell;
  const y = Math.round(top * cell) / cell;
  context.fillRect(x, y, Math.round((left + width) * cell) / cell - x, Math.round((top + height) * cell) / cell - y);
}

export function fillDisc(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Traces a piece's outline, `reach` outside its cells. */
export function traceAround(context: CanvasRenderingContext2D, piece: Piece, reach: number): void {
  const side = 1 + 2 * reach;
  context.beginPath();
  for (const { row, column } of cellsOf(piece))
    context.roundRect(column - reach, row - reach, side, side, reach + 0.14);
}

/** A star of four points. */
export function fillGlint(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  const waist = radius / 5;
  context.beginPath();
  for (let point = 0; point < 8; point++) {
    const reach = point % 2 ? waist : radius;
    context.lineTo(x + reach * Math.cos((point * Math.PI) / 4), y + reach * Math.sin((point * Math.PI) / 4));
  }
  context.fill();
}
