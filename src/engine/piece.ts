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

const shapes = new Map<string, readonly Cell[]>();

function shapeOf(kind: Kind, turns: number): readonly Cell[] {
  const matrix = MATRICES[kind];
  let shape = shapes.get(kind + turns);
  if (!shape) {
    shape =
      turns === 0
        ? matrix.flatMap((line, row) => [...line].flatMap((mark, column) => (mark === '#' ? { row, column } : [])))
        : shapeOf(kind, turns - 1).map(({ row, column }) => ({ row: column, column: matrix.length - 1 - row }));
    shapes.set(kind + turns, shape);
  }
  return shape;
}

export function cellsOf(piece: Piece): Cell[] {
  return shapeOf(piece.kind, piece.turns).map(({ row, column }) => ({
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

export function lower(piece: Piece): Piece {
  return { ...piece, row: piece.row + 1 };
}

export function rotate(piece: Piece, direction: Direction): Piece {
  return { ...piece, turns: (piece.turns + direction + 4) % 4 };
}
