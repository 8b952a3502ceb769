import { type Board, EMPTY } from '../../engine/board.ts';
import type { Kind } from '../../engine/piece.ts';
import { skylineOf } from '../../model/stack.ts';
import type { Area } from '../area.ts';
import type { Stage } from '../board-painter.ts';
import type { Effect } from './effect.ts';

export interface Frame {
  readonly effect: Effect;
  readonly age: number;
}

/** Paints an area of the stack, bent by the effects, with their pictures behind it and among its blocks. */
export function paintLayers(stage: Stage, board: Board, within: Area, frames: readonly Frame[]): void {
  const { context } = stage;
  const bends = frames.flatMap(({ effect, age }) => effect.bend?.(age) ?? []);
  const surface = skylineOf(board);

  function paintEffects(layer: 'behind' | 'among'): void {
    for (const { effect, age } of frames) {
      if (!effect[layer]) continue;
      context.save();
      context.scale(stage.cell, stage.cell);
      effect[layer](stage, age);
      context.restore();
    }
  }

  function paintBlocks(isSurface: boolean): void {
    for (let column = within.left; column < within.right; column++) {
      for (let row = within.top; row < within.bottom; row++) {
        const kind = board[row]?.[column] ?? EMPTY;
        if (kind === EMPTY || (row === surface[column]) !== isSurface) continue;
        let [top, foot] = [row, row + 1];
        for (const bend of bends) {
          top += bend({ row, column }, 0);
          foot += bend({ row, column }, 1);
        }
        stage.paintCell(stage.blocks(kind as Kind), { row: top, column }, foot - top);
      }
    }
  }

  paintEffects('behind');
  paintBlocks(false);
  paintEffects('among');
  paintBlocks(true);
}
