import { EMPTY } from '../engine/board.ts';
import { cellsOf } from '../engine/piece.ts';
import type { Game } from '../engine/types.ts';
import { contextOf, newCanvas, spritesOf } from './canvas.ts';
import { fillDisc } from './effects/effect.ts';
import { paintOutline } from './pieces.ts';
import type { Theme } from './theme.ts';

/** In pixels. About a phone's cell, so that the page need not be measured. */
const CELL = 80;
const CROSS = 'M.32 .32l.36 .36m0-.36l-.36 .36';

/** The piece that did not fit, crossed where it meets the stack. It covers columns 2.5 to 7.5 and rows −0.5 to 2.5. */
export function pictureOfMisfit({ board, piece }: Game, theme: Theme): HTMLCanvasElement {
  const context = contextOf(newCanvas(5 * CELL, 3 * CELL));
  const sprite = spritesOf(theme.paintBlock, CELL)(piece.kind);
  context.scale(CELL, CELL);
  context.translate(-2.5, 0.5);
  paintOutline(context, theme, piece);

  Object.assign(context, { fillStyle: '#e0243c', strokeStyle: '#fff', lineWidth: 0.13, lineCap: 'round' });
  for (const { row, column } of cellsOf(piece)) {
    context.save();
    context.translate(column, row);
    context.drawImage(sprite, 0, 0, 1, 1);
    if (board[row]?.[column] !== EMPTY) {
      fillDisc(context, 0.5, 0.5, 0.42);
      context.stroke(new Path2D(CROSS));
    }
    context.restore();
  }
  return context.canvas;
}
