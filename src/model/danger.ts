import { type Board, EMPTY } from '../engine/board.ts';

const DANGER_ROWS = 6;

/** Whether the stack has a block in the top six rows. */
export function inDanger(board: Board): boolean {
  return board.slice(0, DANGER_ROWS).some((blocks) => [...blocks].some((block) => block !== EMPTY));
}
