import type { Piece } from '../engine/piece.ts';
import { type Grade, gradeOf, isMistake, lossOf, type Option, optionsOf, type Position } from './grading.ts';
import { isLost } from './playouts.ts';

export interface Judgement {
  /** Best first. */
  readonly options: readonly [Option, ...Option[]];
  readonly loss: number;
  readonly isLost: boolean;
  readonly grade: Grade;
}

/** Grades one placement. In a position that was already lost, none is a mistake. */
export function judge(position: Position, played: Piece): Judgement {
  const options = optionsOf(position);
  const loss = lossOf(position, played, options[0]);
  const lost = isLost(position, options[0].piece);
  return { options, loss, isLost: lost, grade: lost && isMistake(loss) ? 'good' : gradeOf(loss) };
}
