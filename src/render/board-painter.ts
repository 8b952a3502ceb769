import { type Board, COLUMNS, EMPTY, ghostOf, ROWS } from '../engine/board.ts';
import { type Cell, cellsOf, type Kind, type Piece } from '../engine/piece.ts';
import type { Game } from '../engine/types.ts';
import { type Area, areaOfPiece, mergeInto, overlap, rowsFrom } from './area.ts';
import { contextOf, type Sprites, spritesOf } from './canvas.ts';
import { paintOutline } from './pieces.ts';
import type { Theme } from './theme.ts';

/** What effects paint with. */
export interface Painter {
  readonly context: CanvasRenderingContext2D;
  /** A cell's size in pixels. */
  readonly cell: number;
  readonly theme: Theme;
  readonly blocks: Sprites;
  /** The row and the height may be fractions. */
  paintCell(sprite: HTMLCanvasElement, place: Cell, height?: number): void;
}

export interface PieceStyle {
  /** Clockwise, in radians. */
  readonly tilt: number;
  readonly rim: string;
}

/** One frame of the effects. The ghost and the falling piece are painted after it, so it cannot hide them. */
export interface Decoration {
  /** Where the stack does not look plain. */
  readonly area: Area | undefined;
  readonly hidesGhost: boolean;
  readonly pieceStyle: PieceStyle | undefined;
  /** Paints in place of the plain stack. */
  paint(painter: Painter, board: Board, within: Area): void;
}

/** What the canvas shows. */
interface Picture {
  readonly board: Board;
  readonly piece: Piece | undefined;
  readonly ghost: Piece | undefined;
  readonly decoration: Decoration | undefined;
}

/** In cells. It holds the falling piece's outline, also when that is tilted. */
const PIECE_MARGIN = 1;

function isSame(one: Piece | undefined, other: Piece | undefined): boolean {
  return (['kind', 'turns', 'row', 'column'] as const).every((part) => one?.[part] === other?.[part]);
}

/** The areas in which two pictures differ. None overlaps another. */
function dirtyAreas(old: Picture, picture: Picture): Area[] {
  const changes: (Area | undefined)[] = [];
  const differs = (blocks: string, row: number): boolean => blocks !== old.board[row];
  const top = picture.board.findIndex(differs);
  if (top >= 0) changes.push(rowsFrom(top, picture.board.findLastIndex(differs) + 1));

  const isRestyled = old.decoration?.pieceStyle !== picture.decoration?.pieceStyle;
  for (const { piece, ghost, decoration } of [old, picture]) {
    if (isRestyled || !isSame(old.piece, picture.piece)) changes.push(piece && areaOfPiece(piece, PIECE_MARGIN));
    if (!isSame(old.ghost, picture.ghost)) changes.push(ghost && areaOfPiece(ghost));
    if (old.decoration !== picture.decoration) changes.push(decoration?.area);
  }
  const areas = changes.filter((area) => !!area).reduce(mergeInto, []);
  // Effects move blocks across cells, so their area is painted whole or not at all.
  const decorated = picture.decoration?.area;
  return decorated && areas.some((area) => overlap(area, decorated)) ? mergeInto(areas, decorated) : areas;
}

/** Paints the board in one theme at one size. When either changes, make another. */
export class BoardPainter implements Painter {
  readonly context: CanvasRenderingContext2D;
  readonly cell: number;
  readonly blocks: Sprites;
  private readonly ghosts: Sprites;
  private shown: Picture | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly theme: Theme,
  ) {
    this.context = contextOf(canvas);
    // Cells differ in size by a pixel at most, which smoothing would only blur.
    this.context.imageSmoothingEnabled = false;
    this.cell = canvas.width / COLUMNS;
    this.blocks = spritesOf(theme.paintBlock, Math.ceil(this.cell));
    this.ghosts = spritesOf(theme.paintGhost, Math.ceil(this.cell));
  }

  /** Paints only what has changed: the board is a million pixels on a phone. */
  paint({ board, piece, over }: Game, showsGhost: boolean, decoration: Decoration | undefined): void {
    const picture: Picture = {
      board,
      piece: over ? undefined : piece,
      ghost: showsGhost && !over && !decoration?.hidesGhost ? ghostOf(board, piece) : undefined,
      decoration,
    };
    for (const area of this.shown ? dirtyAreas(this.shown, picture) : [rowsFrom(0)]) this.repaint(area, picture);
    this.shown = picture;
  }

  paintCell(sprite: HTMLCanvasElement, { row, column }: Cell, height = 1): void {
    const x = this.x(column);
    const y = this.y(row);
    this.context.drawImage(sprite, x, y, this.x(column + 1) - x, this.y(row + height) - y);
  }

  private repaint(area: Area, { board, piece, ghost, decoration }: Picture): void {
    this.context.save();
    this.clipAndPaintGrid(area);
    if (decoration?.area && overlap(area, decoration.area)) decoration.paint(this, board, area);
    else this.paintStack(board, area);
    if (ghost && overlap(area, areaOfPiece(ghost))) this.paintCells(this.ghosts, ghost);
    if (piece && overlap(area, areaOfPiece(piece, PIECE_MARGIN))) this.paintPiece(piece, decoration?.pieceStyle);
    this.context.restore();
  }

  /** Cell edges fall on whole pixels, so neighbours meet without a seam at any size. */
  private x(column: number): number {
    return Math.round(column * this.cell);
  }

  private y(row: number): number {
    return Math.round((row * this.canvas.height) / ROWS);
  }

  private clipAndPaintGrid({ top, left, bottom, right }: Area): void {
    const { context } = this;
    const [x, y] = [this.x(left), this.y(top)];
    const [width, height] = [this.x(right) - x, this.y(bottom) - y];
    const line = Math.max(1, Math.round(this.cell / 32));
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.fillStyle = this.theme.grid;
    for (let column = Math.max(1, left); column <= right && column < COLUMNS; column++) {
      context.fillRect(this.x(column) - (line >> 1), y, line, height);
    }
    for (let row = Math.max(1, top); row <= bottom && row < ROWS; row++) {
      context.fillRect(x, this.y(row) - (line >> 1), width, line);
    }
  }

  private paintStack(board: Board, { top, left, bottom, right }: Area): void {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const kind = board[row]?.[column] ?? EMPTY;
        if (kind !== EMPTY) this.paintCell(this.blocks(kind as Kind), { row, column });
      }
    }
  }

  private paintPiece(piece: Piece, style: PieceStyle | undefined): void {
    const { context } = this;
    if (style) {
      const { top, left, bottom, right } = areaOfPiece(piece);
      const [x, y] = [this.x((left + right) / 2), this.y((top + bottom) / 2)];
      context.translate(x, y);
      context.rotate(style.tilt);
      context.translate(-x, -y);
      context.imageSmoothingEnabled = true;
    }
    context.save();
    context.scale(this.cell, this.canvas.height / ROWS);
    paintOutline(context, this.theme, piece, style?.rim);
    context.restore();
    this.paintCells(this.blocks, piece);
  }

  private paintCells(sprites: Sprites, piece: Piece): void {
    for (const cell of cellsOf(piece)) this.paintCell(sprites(piece.kind), cell);
  }
}
