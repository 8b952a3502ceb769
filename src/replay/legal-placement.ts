import { type Board, EMPTY, fits, slide, turn } from '../engine/board.ts';
import { lower, type Piece, spawn } from '../engine/piece.ts';

/** In this many empty rows at the top, any piece can take any turn and column. */
const TURNING_ROWS = 4;
const BLOCK = new RegExp(`[^${EMPTY}]`);

/** Whether a piece can get from the spawn to `target` by moving, turning and falling, with no time limit. */
export function isReachable(board: Board, target: Piece): boolean {
  return dropsStraightTo(board, target) || isFoundBySearch(board, target);
}

function dropsStraightTo(board: Board, target: Piece): boolean {
  if (BLOCK.test(board.slice(0, TURNING_ROWS).join(''))) return false;
  for (let rows = 0; rows <= target.row; rows++) if (!fits(board, target, -rows)) return false;
  return true;
}

function isFoundBySearch(board: Board, target: Piece): boolean {
  const keyOf = ({ row, column, turns }: Piece): number => (row * 16 + column) * 4 + turns;
  // Empty rows are all alike, so the search begins just above the stack.
  const clearRows = board.findIndex((blocks) => BLOCK.test(blocks)) - TURNING_ROWS;
  const pending = [lower(spawn(target.kind), Math.max(0, clearRows))];
  const seen = new Set<number>();
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    if (piece.row > target.row || seen.has(keyOf(piece))) continue;
    if (keyOf(piece) === keyOf(target)) return true;
    seen.add(keyOf(piece));
    const moves = [slide(board, piece, -1), slide(board, piece, 1), turn(board, piece, 1), turn(board, piece, -1)];
    pending.push(...moves.filter((moved) => moved !== undefined));
    if (fits(board, piece, 1)) pending.push(lower(piece));
  }
  return false;
}
