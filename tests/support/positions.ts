import { COLUMNS, EMPTY, place, ROWS } from '../../src/engine/board.ts';
import { cellsOf, KINDS } from '../../src/engine/piece.ts';
import { boardOf } from './games.ts';

export const SLOW = { pace: 'original', score: 0, lines: 0 };
export const TOP_SPEED = { pace: 'original', score: 2000, lines: 12 };

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

const ALL_PIECES = KINDS.flatMap((kind) =>
  range(0, 4).flatMap((turns) =>
    range(-2, COLUMNS).flatMap((column) => range(0, ROWS).map((row) => ({ kind, turns, row, column }))),
  ),
);

/** A stack drawn with `#`, and the piece drawn on it with `*`. */
export function drawn(text) {
  const marked = boardOf(text);
  const piece = ALL_PIECES.find((each) => cellsOf(each).every(({ row, column }) => marked[row]?.[column] === '*'));
  return { board: marked.map((blocks) => blocks.replaceAll('*', EMPTY)), piece };
}

/** The rows that hold anything, with the piece as `*`. */
export function drawing(board, piece) {
  const stack = board.map((blocks) => blocks.replace(/[^.]/g, '#'));
  return place(stack, piece)
    .map((blocks) => blocks.replaceAll(piece.kind, '*'))
    .filter((blocks) => /[#*]/.test(blocks));
}
