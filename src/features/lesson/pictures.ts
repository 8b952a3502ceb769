import { type Board, COLUMNS, EMPTY, fullRows, place, ROWS } from '../../engine/board.ts';
import { type Cell, cellsOf, type Kind, type Piece } from '../../engine/piece.ts';
import type { Lesson } from '../../model/lesson.ts';
import { topOf } from '../../model/stack.ts';
import { contextOf } from '../../render/canvas.ts';
import { spritesOf } from '../../render/sprites.ts';
import type { Theme } from '../../render/theme.ts';

/** A piece on the stack, before any row has cleared. */
export interface Picture {
  readonly board: Board;
  readonly piece: Piece;
  readonly holes: readonly Cell[];
}

/** The rows that both pictures show. */
export interface Crop {
  readonly top: number;
  readonly rows: number;
}

const FEWEST_ROWS = 10;
const DIMMED = 0.42;

/** From just above the stack to below all that the lesson points at. */
export function cropOf({ board, played, better, holes }: Lesson): Crop {
  const marked = [...cellsOf(played), ...cellsOf(better), ...holes].map(({ row }) => row);
  const sky = Math.max(0, Math.min(...marked, topOf(board)) - 1);
  const bottom = Math.min(ROWS, Math.max(sky + FEWEST_ROWS, Math.max(...marked) + 2));
  const top = Math.min(sky, bottom - FEWEST_ROWS);
  return { top, rows: bottom - top };
}

export function linesIn({ board, piece }: Picture): number {
  return fullRows(place(board, piece)).length;
}

function spanOf(noun: string, places: readonly number[]): string {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return first === last ? `${noun} ${first}` : `${noun}s ${first} ${last - first > 1 ? 'a' : 'e'} ${last}`;
}

/** Counting from the left and from the floor. */
function placeOf(cells: readonly Cell[]): string {
  const columns = cells.map(({ column }) => column + 1);
  const rows = cells.map(({ row }) => ROWS - row);
  return `${spanOf('coluna', columns)}, ${spanOf('linha', rows)}`;
}

export function describe({ piece, holes }: Picture): string {
  const under = holes.map((hole) => ` Buraco: ${placeOf([hole])}.`).join('');
  return `Peça ${piece.kind}: ${placeOf(cellsOf(piece))}, contando da esquerda e de baixo.${under}`;
}

/** The stack is dimmed, but for the piece and any row that it completes. */
export function paint(canvas: HTMLCanvasElement, { board, piece, holes }: Picture, { top }: Crop, theme: Theme): void {
  const context = contextOf(canvas);
  const size = canvas.width / COLUMNS;
  const sprites = spritesOf(theme.paintBlock, Math.ceil(size));
  const cells = cellsOf(piece);
  const isPiece = (row: number, column: number): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column);

  context.resetTransform();
  context.fillStyle = theme.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  // From here on, a cell is one unit.
  context.setTransform(size, 0, 0, size, 0, -top * size);
  place(board, piece).forEach((blocks, row) => {
    [...blocks].forEach((kind, column) => {
      context.globalAlpha = isPiece(row, column) || !blocks.includes(EMPTY) ? 1 : DIMMED;
      if (kind !== EMPTY) context.drawImage(sprites(kind as Kind), column, row, 1, 1);
    });
  });

  context.globalAlpha = 1;
  context.lineWidth = 0.13;
  context.lineCap = 'round';
  context.strokeStyle = '#fff';
  const sides = cells.flatMap(({ row, column }) => [
    isPiece(row - 1, column) ? '' : `M${column} ${row}h1`,
    isPiece(row + 1, column) ? '' : `M${column} ${row + 1}h1`,
    isPiece(row, column - 1) ? '' : `M${column} ${row}v1`,
    isPiece(row, column + 1) ? '' : `M${column + 1} ${row}v1`,
  ]);
  context.stroke(new Path2D(sides.join('')));

  context.lineWidth = 0.17;
  context.strokeStyle = getComputedStyle(canvas).getPropertyValue('--hole');
  for (const { row, column } of holes) {
    context.beginPath();
    context.arc(column + 0.5, row + 0.52, 0.28, 0, 2 * Math.PI);
    context.stroke();
  }
}
