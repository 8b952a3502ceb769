import type { Kind } from '../engine/piece.ts';
import type { Settings } from '../model/settings.ts';

export type ThemeName = Settings['theme'];

/** Paints into the square from (0, 0) to (size, size), in device pixels. Runs once for each kind and size. */
export type BlockPainter = (context: CanvasRenderingContext2D, kind: Kind, size: number) => void;

export interface Theme {
  readonly name: ThemeName;
  /** Behind a sample of the theme. The board's canvas is transparent, over the page's `--well`. */
  readonly background: string;
  readonly grid: string;
  /** Of a block, in cells. */
  readonly cornerRadius: number;
  readonly paintBlock: BlockPainter;
  readonly paintGhost: BlockPainter;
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

/** Lightens (up to 1) or darkens (down to −1) a `#rrggbb` colour. Shadows lean to violet: black would muddy them. */
export function shade(color: string, amount: number): string {
  const target = amount > 0 ? '#ffffff' : '#2a0838';
  const channels = [1, 3, 5].map((at) => {
    const from = Number.parseInt(color.slice(at, at + 2), 16);
    const to = Number.parseInt(target.slice(at, at + 2), 16);
    return Math.round(from + (to - from) * Math.abs(amount));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
