export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** `row` and `column` place the top-left corner of the piece's square matrix. */
export interface Piece extends Cell {
  readonly kind: Kind;
  /** Clockwise quarter turns since the spawn, 0 to 3. */
  readonly turns: number;
}

/** 1 is clockwise. */
export type Direction = 1 | -1;

const MATRICES: Record<Kind, readonly string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

function fourTurnsOf(matrix: readonly string[]): Cell[][] {
  const turn = (cells: Cell[]): Cell[] =>
    cells.map(({ row, column }) => ({ row: column, column: matrix.length - 1 - row }));
  const flat = matrix.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === '#' ? { row, column } : [])),
  );
  return [flat, turn(flat), turn(turn(flat)), turn(turn(turn(flat)))];
}

const SHAPES = Object.fromEntries(KINDS.map((kind) => [kind, fourTurnsOf(MATRICES[kind])]));

/** A piece's cells within its own matrix. */
export function shapeOf({ kind, turns }: Piece): readonly Cell[] {
  return SHAPES[kind]?.[turns] ?? [];
}

export function cellsOf(piece: Piece): Cell[] {
  return shapeOf(piece).map(({ row, column }) => ({
    row: piece.row + row,
    column: piece.column + column,
  }));
}

export function spawn(kind: Kind): Piece {
  return { kind, turns: 0, row: 0, column: kind === 'O' ? 4 : 3 };
}

export function shift(piece: Piece, columns: number): Piece {
  return { ...piece, column: piece.column + columns };
}

export function lower(piece: Piece, rows = 1): Piece {
  return { ...piece, row: piece.row + rows };
}

export function rotate(piece: Piece, direction: Direction): Piece {
  return { ...piece, turns: (piece.turns + direction + 4) % 4 };
}
