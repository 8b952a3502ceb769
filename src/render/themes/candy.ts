import { COLORS, shade, type Theme } from '../theme.ts';

/** Each bevel as the two corners of the cell that it joins, and the light that falls on it. */
const BEVELS = [
  { corners: [0, 0, 1, 0], light: 0.62 },
  { corners: [0, 0, 0, 1], light: 0.34 },
  { corners: [1, 0, 1, 1], light: -0.26 },
  { corners: [0, 1, 1, 1], light: -0.44 },
] as const;

function traceSquare(context: CanvasRenderingContext2D, inset: number, radius: number): void {
  context.beginPath();
  context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
}

function paintBevels(context: CanvasRenderingContext2D, color: string): void {
  for (const { corners, light } of BEVELS) {
    const [x1, y1, x2, y2] = corners;
    context.fillStyle = shade(color, light);
    context.fill(new Path2D(`M${x1} ${y1}L${x2} ${y2}L.5 .5z`));
  }
}

function paintFace(context: CanvasRenderingContext2D, color: string): void {
  // Light passes through a sweet and gathers at its far side.
  const syrup = context.createRadialGradient(0.6, 0.72, 0, 0.55, 0.6, 0.55);
  syrup.addColorStop(0, shade(color, 0.2));
  syrup.addColorStop(0.55, color);
  syrup.addColorStop(1, shade(color, -0.14));
  context.fillStyle = syrup;
  traceSquare(context, 0.18, 0.13);
  context.fill();

  context.fillStyle = '#ffffffe0';
  context.beginPath();
  context.ellipse(0.34, 0.3, 0.12, 0.055, -0.55, 0, 2 * Math.PI);
  context.fill();
}

export const CANDY: Theme = {
  name: 'candy',
  background: '#190a1d',
  grid: '#ffb3e614',
  cornerRadius: 0.24,

  paintBlock(context, kind, size) {
    context.save();
    context.scale(size, size);
    traceSquare(context, 0.05, 0.22);
    context.fillStyle = COLORS[kind];
    context.shadowColor = COLORS[kind];
    context.shadowBlur = size * 0.16;
    context.fill();
    context.shadowColor = 'transparent';
    context.clip();
    paintBevels(context, COLORS[kind]);
    paintFace(context, COLORS[kind]);
    context.restore();
  },

  paintGhost(context, kind, size) {
    context.save();
    context.scale(size, size);
    context.lineWidth = Math.max(1.5 / size, 0.06);
    traceSquare(context, 0.09, 0.19);
    context.fillStyle = `${COLORS[kind]}29`;
    context.fill();
    context.strokeStyle = COLORS[kind];
    context.stroke();
    context.restore();
  },
};
