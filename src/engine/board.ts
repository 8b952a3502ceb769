import { cellsOf, type Direction, lower, type Piece, rotate, shapeOf, shift } from './piece.ts';

export const COLUMNS = 10;
export const ROWS = 20;
export const EMPTY = '.';

/** One string a row, top first. Each character is `EMPTY` or the kind of piece that left a block there. */
export type Board = readonly string[];

export interface FullRow {
  readonly row: number;
  readonly blocks: string;
}

/** Column shifts tried, in order, when a turn collides. */
export const KICKS = [0, -1, 1, -2, 2] as const;

export function emptyRows(count = ROWS): Board {
  return Array<string>(count).fill(EMPTY.repeat(COLUMNS));
}

/** Walls and floor need no test of their own: outside the board no cell is `EMPTY`. */
export function fits(board: Board, piece: Piece, rowsDown = 0): boolean {
  const top = piece.row + rowsDown;
  return shapeOf(piece).every(({ row, column }) => board[top + row]?.[piece.column + column] === EMPTY);
}

export function rests(board: Board, piece: Piece): boolean {
  return !fits(board, piece, 1);
}

/** Where the piece would come to rest if it fell straight down. */
export function ghostOf(board: Board, piece: Piece): Piece {
  let rows = 0;
  while (fits(board, piece, rows + 1)) rows++;
  return lower(piece, rows);
}

export function slide(board: Board, piece: Piece, columns: number): Piece | undefined {
  const moved = shift(piece, columns);
  return fits(board, moved) ? moved : undefined;
}

export function turn(board: Board, piece: Piece, direction: Direction): Piece | undefined {
  const turned = rotate(piece, direction);
  return KICKS.map((columns) => shift(turned, columns)).find((candidate) => fits(board, candidate));
}

export function place(board: Board, piece: Piece): Board {
  const placed = [...board];
  for (const { row, column } of cellsOf(piece)) {
    const blocks = placed[row] ?? '';
    placed[row] = blocks.slice(0, column) + piece.kind + blocks.slice(column + 1);
  }
  return placed;
}

export function fullRows(board: Board): FullRow[] {
  return board.flatMap((blocks, row) => (blocks.includes(EMPTY) ? [] : { row, blocks }));
}

export function withoutFullRows(board: Board): Board {
  const kept = board.filter((blocks) => blocks.includes(EMPTY));
  return [...emptyRows(ROWS - kept.length), ...kept];
}
