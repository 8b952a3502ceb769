import { cellsOf, type Kind, spawn } from '../engine/piece.ts';
import { contextOf } from './canvas.ts';
import { spritesOf } from './sprites.ts';
import type { Theme } from './theme.ts';

/** Paints pieces centred on their filled cells, at a size that fits any. When the size or theme changes, make another. */
export function previewPainter(canvas: HTMLCanvasElement, theme: Theme): (kind: Kind) => void {
  const { width, height } = canvas;
  const size = Math.max(1, Math.floor(Math.min(width / 4, height / 2)));
  const context = contextOf(canvas);
  const sprites = spritesOf(theme.paintBlock, size);
  const middle = (places: number[]): number => (Math.min(...places) + Math.max(...places) + 1) / 2;

  return (kind) => {
    const cells = cellsOf(spawn(kind));
    const left = Math.round(width / 2 - size * middle(cells.map(({ column }) => column)));
    const top = Math.round(height / 2 - size * middle(cells.map(({ row }) => row)));
    context.clearRect(0, 0, width, height);
    for (const { row, column } of cells) context.drawImage(sprites(kind), left + column * size, top + row * size);
  };
}
