import { type Board, EMPTY } from '../../engine/board.ts';
import type { Kind } from '../../engine/piece.ts';
import { skylineOf } from '../../model/stack.ts';
import { type Area, union } from '../area.ts';
import type { Decoration, Painter } from '../board-painter.ts';
import type { Effect } from './effect.ts';

/** An effect at one instant. */
export interface Frame {
  readonly effect: Effect;
  readonly age: number;
}

/** Combines the effects' frames into what the board paints. */
export function decorationOf(frames: readonly Frame[]): Decoration {
  const areas = frames.flatMap(({ effect }) => effect.area ?? []);
  return {
    area: areas.length > 0 ? areas.reduce(union) : undefined,
    hidesGhost: frames.some(({ effect, age }) => age < (effect.hidesGhostMs ?? 0)),
    pieceStyle: frames.flatMap(({ effect, age }) => effect.stylePiece?.(age) ?? [])[0],
    paint: (painter, board, within) => paintLayers(painter, board, within, frames),
  };
}

/** From the back: effects behind, buried blocks, effects in front, and the top block of each column. */
function paintLayers(painter: Painter, board: Board, within: Area, frames: readonly Frame[]): void {
  const { context } = painter;
  const displacements = frames.flatMap(({ effect, age }) => effect.displace?.(age) ?? []);
  const surface = skylineOf(board);

  function paintEffects(layer: 'paintBehind' | 'paintInFront'): void {
    for (const { effect, age } of frames) {
      context.save();
      context.scale(painter.cell, painter.cell);
      effect[layer]?.(painter, age);
      context.restore();
    }
  }

  function paintBlocks(isSurface: boolean): void {
    for (let column = within.left; column < within.right; column++) {
      for (let row = within.top; row < within.bottom; row++) {
        const kind = board[row]?.[column] ?? EMPTY;
        if (kind === EMPTY || (row === surface[column]) !== isSurface) continue;
        let [top, bottom] = [row, row + 1];
        for (const displace of displacements) {
          top += displace({ row, column }, 0);
          bottom += displace({ row, column }, 1);
        }
        painter.paintCell(painter.blocks(kind as Kind), { row: top, column }, bottom - top);
      }
    }
  }

  paintEffects('paintBehind');
  paintBlocks(false);
  paintEffects('paintInFront');
  paintBlocks(true);
}
