import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { type Board, COLUMNS, EMPTY, emptyRows, ROWS } from '../engine/board.ts';
import type { Kind } from '../engine/piece.ts';
import { topOf } from '../model/stack.ts';
import { contextOf, keepSharp } from '../render/canvas.ts';
import { spritesOf } from '../render/sprites.ts';
import { themeContext } from './contexts.ts';
import { select, whileConnected } from './select.ts';
import { countOf } from './text.ts';

/** A still picture of a stack, in the player's theme. */
@customElement('bb-stack-picture')
export class BbStackPicture extends LitElement {
  static override styles = css`
    canvas {
      display: block;
      width: 100%;
      aspect-ratio: 1 / 2;
      border-radius: var(--board-radius);
      box-shadow: 0 0 0 2px var(--board-edge);
      contain: size;
    }
  `;

  @property({ attribute: false }) board: Board = emptyRows();

  @query('canvas') private canvas!: HTMLCanvasElement;
  private readonly theme = select(this, themeContext, ({ value }) => value);

  protected override render(): TemplateResult {
    const height = countOf(ROWS - topOf(this.board), 'linha');
    return html`<canvas role="img" aria-label="Pilha com ${height} de altura"></canvas>`;
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => keepSharp(this.canvas, () => this.paint()));
  }

  protected override updated(): void {
    this.paint();
  }

  private paint(): void {
    const { canvas, board } = this;
    const { background, paintBlock } = this.theme();
    const context = contextOf(canvas);
    const size = canvas.width / COLUMNS;
    const sprites = spritesOf(paintBlock, Math.ceil(size));
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    board.forEach((blocks, row) => {
      [...blocks].forEach((kind, column) => {
        if (kind !== EMPTY) context.drawImage(sprites(kind as Kind), column * size, row * size, size, size);
      });
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-stack-picture': BbStackPicture;
  }
}
