import { COLUMNS, EMPTY, fits, fullRows, ghostOf, place, ROWS, withoutFullRows } from '../../src/engine/board.ts';
import { cellsOf, KINDS } from '../../src/engine/piece.ts';
import { skylineOf } from '../../src/model/stack.ts';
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

/** Every place that the piece can be dropped to from the top of the board. */
export function dropsOf({ board, kind }) {
  return ALL_PIECES.filter((piece) => piece.kind === kind && piece.row === 0 && fits(board, piece)).map((piece) =>
    ghostOf(board, piece),
  );
}

/** What a placement leaves, counted cell by cell, to check the analysis against. */
export function outcomeOf(board, piece) {
  const stacked = place(board, piece);
  const after = withoutFullRows(stacked);
  const heights = skylineOf(after).map((row) => ROWS - row);
  const isCovered = (rows, row, column) =>
    rows.slice(0, row).some((blocks) => blocks[column] !== EMPTY && blocks.includes(EMPTY));
  const isNewHole = (row, column) =>
    stacked[row][column] === EMPTY && isCovered(stacked, row, column) && !isCovered(board, row, column);
  return {
    lines: fullRows(stacked).length,
    holes: range(0, ROWS * COLUMNS).filter((cell) => isNewHole(Math.floor(cell / COLUMNS), cell % COLUMNS)).length,
    middle: Math.max(...heights.slice(2, -2)),
    steps: heights.slice(1).reduce((sum, height, column) => sum + Math.abs(height - heights[column]), 0),
    top: ROWS - Math.min(...cellsOf(piece).map(({ row }) => row)),
    columns: cellsOf(piece).map(({ column }) => column),
  };
}
