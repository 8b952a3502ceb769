import { COLORS, type Theme } from '../theme.ts';

/** Traces a rounded square `inset` pixels inside a cell. */
function traceBlock(context: CanvasRenderingContext2D, size: number, inset: number): void {
  context.beginPath();
  context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, Math.max(0, size * 0.26 - inset));
}

function gapOf(size: number): number {
  return Math.max(1, Math.round(size * 0.04));
}

export const SOFT: Theme = {
  name: 'soft',
  background: '#0b0d18',
  grid: '#ffffff0d',
  cornerRadius: 0.24,

  paintBlock(context, kind, size) {
    traceBlock(context, size, gapOf(size));
    context.fillStyle = COLORS[kind];
    context.fill();

    context.lineWidth = gapOf(size);
    traceBlock(context, size, gapOf(size) * 1.5);
    context.strokeStyle = '#ffffff2e';
    context.stroke();

    context.beginPath();
    context.roundRect(size * 0.19, size * 0.15, size * 0.62, size * 0.17, size * 0.085);
    context.fillStyle = '#ffffff61';
    context.fill();
  },

  paintGhost(context, kind, size) {
    context.lineWidth = Math.max(1.5, size * 0.06);
    traceBlock(context, size, gapOf(size) + context.lineWidth / 2);
    context.fillStyle = `${COLORS[kind]}2e`;
    context.fill();
    // Nearly opaque, so that it can be seen in sunlight.
    context.strokeStyle = `${COLORS[kind]}cc`;
    context.stroke();
  },
};
