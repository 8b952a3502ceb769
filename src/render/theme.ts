import type { Kind } from '../engine/piece.ts';
import type { Breakup } from './effects/effect.ts';

/** Paints into the square from (0, 0) to (size, size), in device pixels. Runs once for each kind and size. */
export type BlockPainter = (context: CanvasRenderingContext2D, kind: Kind, size: number) => void;

export interface Theme {
  /** Behind a sample of the theme. The board's canvas is transparent, over the page's `--well`. */
  readonly background: string;
  readonly grid: string;
  readonly paintBlock: BlockPainter;
  readonly paintGhost: BlockPainter;
  /** How a cleared block goes. Without one it pops. */
  readonly breakup?: Breakup;
}

export const COLORS: Readonly<Record<Kind, string>> = {
  I: '#4ca9ff',
  J: '#a98cff',
  L: '#ff8ebd',
  O: '#ffd85e',
  S: '#64df9b',
  T: '#d795ff',
  Z: '#ff739e',
};
