import type { Kind } from '../../engine/piece.ts';
import type { Theme } from '../theme.ts';

const GRID = 16;
const INK = '#17102e';

/**
 * Outlines on a 16×16 grid, no part thinner than 2. Colour-blind players confuse I, J and T, and also L, S and Z, so
 * within each trio the shapes are as unlike as can be.
 */
const SYMBOLS: Readonly<Record<Kind, string>> = {
  /** A bar. */
  I: 'M3 6h10v4H3z',
  /** A triangle. */
  J: 'M8 3l5 9H3z',
  /** A diamond. */
  L: 'M8 3l5 5-5 5-5-5z',
  /** A ring. */
  O: 'M3 8a5 5 0 1010 0A5 5 0 103 8M5.2 8a2.8 2.8 0 115.6 0 2.8 2.8 0 11-5.6 0',
  /** Two uprights. */
  S: 'M4 4h3v8H4zM9 4h3v8H9z',
  /** A plus. */
  T: 'M7 3h2v4h4v2H9v4H7V9H3V7h4z',
  /** A cross. */
  Z: 'M5 3.4l3 3 3-3L12.6 5l-3 3 3 3-1.6 1.6-3-3-3 3L3.4 11l3-3-3-3z',
};

/** The same theme, with each piece's symbol stamped on its blocks. */
export function withSymbols(theme: Theme): Theme {
  return {
    ...theme,
    paintBlock(context, kind, size) {
      theme.paintBlock(context, kind, size);
      const symbol = new Path2D(SYMBOLS[kind]);
      context.save();
      context.scale(size / GRID, size / GRID);
      // A pale rim parts the symbol from a busy texture.
      context.lineJoin = 'round';
      context.lineWidth = 1.4;
      context.strokeStyle = '#ffffff66';
      context.stroke(symbol);
      context.fillStyle = INK;
      context.fill(symbol);
      context.restore();
    },
  };
}
