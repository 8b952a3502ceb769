import { type Board, COLUMNS, EMPTY, ghostOf, ROWS } from '../engine/board.ts';
import { type Cell, cellsOf, type Kind, type Piece } from '../engine/piece.ts';
import type { Game } from '../engine/types.ts';
import { type Area, areaOfPiece, joined, overlap, rowsFrom } from './area.ts';
import { contextOf } from './canvas.ts';
import { type Sprites, spritesOf } from './sprites.ts';
import type { Theme } from './theme.ts';

/** What a decoration paints on, and with. */
export interface Stage {
  readonly context: CanvasRenderingContext2D;
  /** A cell's size in pixels. */
  readonly cell: number;
  readonly theme: Theme;
  readonly blocks: Sprites;
  /** Rows and heights may be fractions. */
  paintCell(sprite: HTMLCanvasElement, place: Cell, height?: number): void;
}

/** The stack with its effects. One that changes only now and then need not animate: each new one is painted once. */
export interface Decoration {
  /** While true, it is painted every frame. */
  readonly animating: boolean;
  /** Outside this, the stack looks plain. */
  readonly area: Area | undefined;
  /** Paints in place of the plain stack. The ghost and the piece come after, and therefore always show. */
  paint(stage: Stage, board: Board, within: Area): void;
}

export interface Scene {
  readonly game: Game;
  readonly ghost: boolean;
  readonly decoration?: Decoration | undefined;
}

interface Placed extends Piece {
  readonly area: Area;
}

/** What the canvas shows. */
interface Picture {
  readonly board: Board;
  readonly piece: Placed | undefined;
  readonly ghost: Placed | undefined;
  readonly decoration: Decoration | undefined;
  readonly decorated: Area | undefined;
  readonly animating: boolean;
}

function placed(piece: Piece): Placed {
  return { ...piece, area: areaOfPiece(piece) };
}

function isSame(one: Piece | undefined, other: Piece | undefined): boolean {
  return (['kind', 'turns', 'row', 'column'] as const).every((part) => one?.[part] === other?.[part]);
}

/** The areas in which two pictures differ. None overlaps another. */
function changesBetween(old: Picture, picture: Picture): Area[] {
  const changes: (Area | undefined)[] = [];
  const differs = (blocks: string, row: number): boolean => blocks !== old.board[row];
  const top = picture.board === old.board ? -1 : picture.board.findIndex(differs);
  if (top >= 0) changes.push(rowsFrom(top, picture.board.findLastIndex(differs) + 1));
  for (const part of ['piece', 'ghost'] as const) {
    if (!isSame(old[part], picture[part])) changes.push(old[part]?.area, picture[part]?.area);
  }
  if (old.animating || old.decoration !== picture.decoration) changes.push(old.decorated, picture.decorated);
  const areas = changes.filter((area) => !!area).reduce(joined, []);
  // A decoration moves blocks across cells, so it is painted whole or not at all.
  const { decorated } = picture;
  return decorated && areas.some((area) => overlap(area, decorated)) ? joined(areas, decorated) : areas;
}

/** Paints the board in one theme at one size. When either changes, make another. */
export class BoardPainter implements Stage {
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

  /** Paints only what has changed: the board is a million pixels on a phone. Says whether it is still changing. */
  paint({ game, ghost, decoration }: Scene): boolean {
    const piece = game.over ? undefined : game.piece;
    const picture: Picture = {
      board: game.board,
      piece: piece && placed(piece),
      ghost: piece && ghost ? placed(ghostOf(game.board, piece)) : undefined,
      decoration,
      animating: !!decoration?.animating,
      decorated: decoration?.area,
    };
    for (const area of this.shown ? changesBetween(this.shown, picture) : [rowsFrom(0)]) this.repaint(area, picture);
    this.shown = picture;
    return picture.animating;
  }

  paintCell(sprite: HTMLCanvasElement, { row, column }: Cell, height = 1): void {
    const x = this.x(column);
    const y = this.y(row);
    this.context.drawImage(sprite, x, y, this.x(column + 1) - x, this.y(row + height) - y);
  }

  private repaint(area: Area, { board, piece, ghost, decoration, decorated }: Picture): void {
    const { context } = this;
    context.save();
    this.paintGrid(area);
    if (decorated && overlap(area, decorated)) decoration?.paint(this, board, area);
    else this.paintStack(board, area);
    this.paintPiece(this.ghosts, ghost, area);
    this.paintPiece(this.blocks, piece, area);
    context.restore();
  }

  /** Cell edges fall on whole pixels, so neighbours meet without a seam at any size. */
  private x(column: number): number {
    return Math.round(column * this.cell);
  }

  private y(row: number): number {
    return Math.round((row * this.canvas.height) / ROWS);
  }

  /** Wipes the area, and keeps what follows inside it. */
  private paintGrid({ top, left, bottom, right }: Area): void {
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

  private paintPiece(sprites: Sprites, piece: Placed | undefined, area: Area): void {
    if (!piece || !overlap(area, piece.area)) return;
    for (const cell of cellsOf(piece)) this.paintCell(sprites(piece.kind), cell);
  }
}
