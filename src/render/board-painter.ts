import { type Board, COLUMNS, EMPTY, ghostOf, ROWS } from '../engine/board.ts';
import { type Cell, cellsOf, type Kind, type Piece } from '../engine/piece.ts';
import type { Game } from '../engine/types.ts';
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
  /** While true, the board is painted every frame. */
  readonly animating: boolean;
  /** Paints in place of the plain stack. The ghost and the piece come after, and therefore always show. */
  paint(stage: Stage, board: Board): void;
}

export interface Scene {
  readonly game: Game;
  readonly ghost: boolean;
  readonly decoration?: Decoration | undefined;
}

/** Paints the board in one theme at one size. When either changes, make another. */
export class BoardPainter implements Stage {
  readonly context: CanvasRenderingContext2D;
  readonly cell: number;
  readonly blocks: Sprites;
  private readonly ghosts: Sprites;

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

  paint({ game, ghost, decoration }: Scene): void {
    this.paintGrid();
    if (decoration) decoration.paint(this, game.board);
    else this.paintStack(game.board);
    if (!game.over) {
      if (ghost) this.paintPiece(this.ghosts, ghostOf(game.board, game.piece));
      this.paintPiece(this.blocks, game.piece);
    }
  }

  /** Cell edges fall on whole pixels, so neighbours meet without a seam at any size. */
  private x(column: number): number {
    return Math.round(column * this.cell);
  }

  private y(row: number): number {
    return Math.round((row * this.canvas.height) / ROWS);
  }

  private paintStack(board: Board): void {
    board.forEach((blocks, row) => {
      for (let column = 0; column < COLUMNS; column++) {
        const kind = blocks[column] as Kind | typeof EMPTY;
        if (kind !== EMPTY) this.paintCell(this.blocks(kind), { row, column });
      }
    });
  }

  private paintGrid(): void {
    const { context, theme } = this;
    const { width, height } = this.canvas;
    const line = Math.max(1, Math.round(this.cell / 32));
    context.clearRect(0, 0, width, height);
    context.fillStyle = theme.grid;
    for (let column = 1; column < COLUMNS; column++) context.fillRect(this.x(column) - (line >> 1), 0, line, height);
    for (let row = 1; row < ROWS; row++) context.fillRect(0, this.y(row) - (line >> 1), width, line);
  }

  private paintPiece(sprites: Sprites, piece: Piece): void {
    for (const cell of cellsOf(piece)) this.paintCell(sprites(piece.kind), cell);
  }

  paintCell(sprite: HTMLCanvasElement, { row, column }: Cell, height = 1): void {
    const x = this.x(column);
    const y = this.y(row);
    this.context.drawImage(sprite, x, y, this.x(column + 1) - x, this.y(row + height) - y);
  }
}
