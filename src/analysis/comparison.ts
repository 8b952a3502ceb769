import { type Board, COLUMNS } from '../engine/board.ts';
import { cellsOf, type Piece } from '../engine/piece.ts';
import { skylineOf } from '../model/stack.ts';
import { costOf, isMistake, isNearBest, lossOf, optionsOf, type Position } from './grading.ts';
import { land } from './holes.ts';

/** What can be seen to be better about one placement than another. */
export interface Gains {
  /** The lines that it completes, if those are more. */
  readonly lines: number;
  readonly holes: 'none' | 'fewer' | undefined;
  readonly isFlatter: boolean;
  readonly isLower: boolean;
  /** It stands against a wall, and the other does not. */
  readonly isByWall: boolean;
}

/** How a placement that the player tries compares with the one in their game. */
export type Verdict = 'right' | 'rightButFar' | 'better' | 'same' | 'noBetter';

/** A smaller difference, in rows, would not be seen. */
const VISIBLE_ROWS = 2;

function bumpiness(board: Board): number {
  return skylineOf(board).reduce((sum, top, column, tops) => sum + Math.abs(top - (tops[column - 1] ?? top)), 0);
}

function topRowOf(piece: Piece): number {
  return Math.min(...cellsOf(piece).map(({ row }) => row));
}

function touchesWall(piece: Piece): boolean {
  return cellsOf(piece).some(({ column }) => column === 0 || column === COLUMNS - 1);
}

export function gainsOf(board: Board, piece: Piece, over: Piece): Gains {
  const [one, other] = [land(board, piece), land(board, over)];
  const hasFewerHoles = one.made.length < other.made.length;
  return {
    lines: one.lines > other.lines ? one.lines : 0,
    holes: hasFewerHoles ? (one.made.length === 0 ? 'none' : 'fewer') : undefined,
    isFlatter: bumpiness(other.after) - bumpiness(one.after) >= VISIBLE_ROWS,
    isLower: topRowOf(piece) - topRowOf(over) >= VISIBLE_ROWS,
    isByWall: touchesWall(piece) && !touchesWall(over),
  };
}

/** Two rotations of a piece can cover the same cells. */
function isSamePlace(one: Piece, other: Piece): boolean {
  const keyOf = (piece: Piece): string =>
    String(
      cellsOf(piece)
        .map(({ row, column }) => `${row} ${column}`)
        .sort(),
    );
  return keyOf(one) === keyOf(other);
}

/** Any placement about as good as the best is right, even one that the game's speed had put out of reach. */
export function verdictOf(position: Position, tried: Piece, played: Piece): Verdict {
  if (isSamePlace(tried, played)) return 'same';
  const options = optionsOf(position);
  if (!isMistake(lossOf(position, tried, options[0]))) {
    return options.some(({ piece }) => isSamePlace(piece, tried)) ? 'right' : 'rightButFar';
  }
  return isNearBest(costOf(position, played) - costOf(position, tried)) ? 'noBetter' : 'better';
}
