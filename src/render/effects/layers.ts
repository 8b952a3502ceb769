import { type Board, EMPTY, ROWS } from '../../engine/board.ts';
import type { Kind } from '../../engine/piece.ts';
import { skylineOf } from '../../model/stack.ts';
import type { Stage } from '../board-painter.ts';
import type { Effect } from './effect.ts';

export interface Frame {
  readonly effect: Effect;
  readonly age: number;
}

/** Paints the stack, bent by the effects, with their pictures behind it and among its blocks. */
export function paintLayers(stage: Stage, board: Board, frames: readonly Frame[]): void {
  const { context } = stage;
  const bends = frames.flatMap(({ effect, age }) => effect.bend?.(age) ?? []);
  const surface = skylineOf(board);

  function paintEffects(layer: 'behind' | 'among'): void {
    for (const { effect, age } of frames) {
      context.save();
      context.scale(stage.cell, stage.cell);
      effect[layer]?.(stage, age);
      context.restore();
    }
  }

  function paintBlock(row: number, column: number): void {
    const kind = (board[row]?.[column] ?? EMPTY) as Kind | typeof EMPTY;
    if (kind === EMPTY) return;
    const shiftAt = (edge: number): number => bends.reduce((sum, bend) => sum + bend({ row, column }, edge), 0);
    const top = shiftAt(0);
    stage.paintCell(stage.blocks(kind), { row: row + top, column }, 1 + shiftAt(1) - top);
  }

  paintEffects('behind');
  surface.forEach((top, column) => {
    for (let row = top + 1; row < ROWS; row++) paintBlock(row, column);
  });
  paintEffects('among');
  surface.forEach(paintBlock);
}
