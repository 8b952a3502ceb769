import { cellsOf, type Kind, spawn } from '../engine/piece.ts';
import { contextOf } from './canvas.ts';
import { spritesOf } from './sprites.ts';
import type { Theme } from './theme.ts';

/** Paints a piece centred on its filled cells, at a size that would fit any piece. */
export function paintPreview(canvas: HTMLCanvasElement, kind: Kind, theme: Theme): void {
  const { width, height } = canvas;
  const size = Math.max(1, Math.floor(Math.min(width / 4, height / 2)));
  const cells = cellsOf(spawn(kind));
  const middle = (places: number[]): number => (Math.min(...places) + Math.max(...places) + 1) / 2;
  const left = Math.round(width / 2 - size * middle(cells.map(({ column }) => column)));
  const top = Math.round(height / 2 - size * middle(cells.map(({ row }) => row)));

  const context = contextOf(canvas);
  const sprite = spritesOf(theme.paintBlock, size)(kind);
  context.clearRect(0, 0, width, height);
  for (const { row, column } of cells) context.drawImage(sprite, left + column * size, top + row * size);
}
