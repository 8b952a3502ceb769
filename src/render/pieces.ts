// Paints whole pieces: the falling one's outline, and the preview.
import { cellsOf, type Kind, type Piece, spawn } from '../engine/piece.ts';
import { areaOfPiece } from './area.ts';
import { contextOf, spritesOf } from './canvas.ts';
import { COLORS, shade, type Theme } from './theme.ts';

/** In cells. */
export const RIM_WIDTH = 0.08;
export const SHADOW_WIDTH = 0.2;

/** The row and column steps towards each corner, in the order that `roundRect` takes radii. */
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

/** Fills a piece's silhouette, grown by `margin` on every side. The context's unit must be one cell. */
export function fillSilhouette(context: CanvasRenderingContext2D, theme: Theme, piece: Piece, margin: number): void {
  const cells = cellsOf(piece);
  const has = (row: number, column: number): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column);
  const radius = theme.cornerRadius && theme.cornerRadius + margin;
  context.beginPath();
  for (const { row, column } of cells) {
    const radii = CORNERS.map(([down, right]) => (has(row + down, column) || has(row, column + right) ? 0 : radius));
    context.roundRect(column - margin, row - margin, 1 + 2 * margin, 1 + 2 * margin, radii);
  }
  context.fill();
}

/** What goes under a piece's blocks to make it stand out: a bright rim, and a shadow that parts it from anything bright. */
export function paintOutline(context: CanvasRenderingContext2D, theme: Theme, piece: Piece, rim = '#fff'): void {
  for (const [color, margin] of [
    ['#05060ed0', SHADOW_WIDTH],
    [rim, RIM_WIDTH],
    [shade(COLORS[piece.kind], -0.45), -0.02],
  ] as const) {
    context.fillStyle = color;
    fillSilhouette(context, theme, piece, margin);
  }
}

/** Paints pieces centred, each as large as fits. When the canvas's size or the theme changes, make another. */
export function previewPainter(canvas: HTMLCanvasElement, theme: Theme): (kind: Kind) => void {
  const { width, height } = canvas;
  const context = contextOf(canvas);
  const cellSize = (columns: number): number => Math.max(1, Math.floor(Math.min(width / columns, height / 2)));
  const sprites = spritesOf(theme.paintBlock, cellSize(3));

  return (kind) => {
    const piece = spawn(kind);
    const { top, left, bottom, right } = areaOfPiece(piece);
    const size = cellSize(Math.max(3, right - left));
    const x = Math.round((width - size * (left + right)) / 2);
    const y = Math.round((height - size * (top + bottom)) / 2);
    context.clearRect(0, 0, width, height);
    for (const { row, column } of cellsOf(piece)) {
      context.drawImage(sprites(kind), x + column * size, y + row * size, size, size);
    }
  };
}
