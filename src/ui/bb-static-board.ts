import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { type Board, COLUMNS, EMPTY, emptyRows, place, ROWS } from '../engine/board.ts';
import { type Cell, cellsOf, type Kind, type Piece } from '../engine/piece.ts';
import { stackHeight } from '../model/stack.ts';
import { contextOf, keepSharp, type Sprites, spritesOf } from '../render/canvas.ts';
import { AppElement } from './app-element.ts';
import { whileConnected } from './connected.ts';
import { countOf } from './text.ts';

/** What is drawn over a stack. The stack is dimmed, except for the rows that the piece completes. */
export interface Overlay {
  readonly piece: Piece;
  /** The colour of the piece's outline. */
  readonly tone?: 'best' | 'doubtful' | 'error' | undefined;
  readonly ghost?: Piece | undefined;
  /** Another placement to compare with, faint and with a dashed outline. */
  readonly other?: Piece | undefined;
  /** Empty cells to point at. */
  readonly gaps?: readonly Cell[] | undefined;
}

const DIMMED = 0.45;
const FAINT = 0.16;

/** An SVG path around a piece, in cells. */
export function outlineOf(piece: Piece): string {
  const cells = cellsOf(piece);
  const has = (row: number, column: number): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column);
  const sides = cells.flatMap(({ row, column }) => [
    has(row - 1, column) ? '' : `M${column} ${row}h1`,
    has(row + 1, column) ? '' : `M${column} ${row + 1}h1`,
    has(row, column - 1) ? '' : `M${column} ${row}v1`,
    has(row, column + 1) ? '' : `M${column + 1} ${row}v1`,
  ]);
  return sides.join('');
}

/** A picture of a board in the player's theme, as large as fits in the element's box. */
@customElement('bb-static-board')
export class BbStaticBoard extends AppElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
    }
    div {
      position: absolute;
      inset: 0;
      max-width: 100%;
      max-height: 100%;
      margin: auto;
      border-radius: var(--board-radius);
      background: var(--well);
      box-shadow: 0 0 0 2px var(--board-edge);
      forced-color-adjust: none;
    }
    /* The well goes on above a cropped board, so its walls fade out instead of closing. */
    .cropped {
      border-top-left-radius: 0;
      border-top-right-radius: 0;
      background: none;
      box-shadow: none;
    }
    .cropped::before {
      position: absolute;
      inset: 0 -2px -2px;
      border: solid var(--board-edge);
      border-width: 0 2px 2px;
      border-radius: inherit;
      background: var(--well);
      content: '';
      -webkit-mask: linear-gradient(#0000, #000 20%);
      mask: linear-gradient(#0000, #000 20%);
    }
    canvas,
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      border-radius: inherit;
    }
    svg {
      overflow: visible;
      fill: none;
      stroke-width: 0.15;
      stroke-linecap: round;
    }
    .backing {
      stroke: #000a;
      stroke-width: 0.32;
    }
    .best {
      stroke: var(--best);
    }
    .doubtful {
      stroke: var(--doubtful);
    }
    .error,
    circle {
      stroke: var(--error);
    }
    .other {
      stroke: var(--error);
      stroke-width: 0.11;
      stroke-dasharray: 0.14 0.29;
    }
  `;

  @property({ attribute: false }) board: Board = emptyRows();
  /** The first row to show. */
  @property({ type: Number }) top = 0;
  @property({ attribute: false }) overlay: Overlay | undefined;
  /** The text alternative. By default it gives the stack's height. */
  @property() label: string | undefined;

  @query('canvas') grid!: HTMLCanvasElement;

  protected override render(): TemplateResult {
    const rows = ROWS - this.top;
    const label = this.label ?? `Pilha com ${countOf(stackHeight(this.board), 'linha')} de altura`;
    return html`
      <div class=${this.top > 0 ? 'cropped' : ''} role="img" aria-label=${label} .style=${`aspect-ratio:${COLUMNS}/${rows}`}>
        <canvas width="0" height="0"></canvas>
        <svg viewBox="0 ${this.top} ${COLUMNS} ${rows}">${this.overlay ? this.renderMarks(this.overlay) : nothing}</svg>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => keepSharp(this.grid, () => this.paint()));
    whileConnected(this, () => this.services.theme.subscribe(() => this.grid.width > 0 && this.paint()));
  }

  protected override updated(): void {
    if (this.grid.width > 0) this.paint();
  }

  private renderMarks({ piece, tone, other, gaps = [] }: Overlay): unknown {
    const outline = outlineOf(piece);
    return [
      other && svg`<path class="other" d=${outlineOf(other)} />`,
      tone && svg`<path class="backing" d=${outline} /><path class=${tone} d=${outline} />`,
      gaps.map(({ row, column }) => svg`<circle cx=${column + 0.5} cy=${row + 0.52} r="0.24" />`),
    ];
  }

  private paint(): void {
    const { grid, board, overlay, top } = this;
    const theme = this.services.theme.value;
    const context = contextOf(grid);
    const size = grid.width / COLUMNS;
    const blocks = spritesOf(theme.paintBlock, Math.ceil(size));
    const ghosts = spritesOf(theme.paintGhost, Math.ceil(size));
    const draw = (sprites: Sprites, kind: Kind, { row, column }: Cell): void =>
      context.drawImage(sprites(kind), column * size, (row - top) * size, size, size);

    context.clearRect(0, 0, grid.width, grid.height);
    context.fillStyle = theme.grid;
    for (let column = 1; overlay && column < COLUMNS; column++) context.fillRect(column * size, 0, 1, grid.height);

    const stacked = overlay ? place(board, overlay.piece) : board;
    board.forEach((kinds, row) => {
      context.globalAlpha = overlay?.tone && stacked[row]?.includes(EMPTY) ? DIMMED : 1;
      [...kinds].forEach((kind, column) => {
        if (kind !== EMPTY) draw(blocks, kind as Kind, { row, column });
      });
    });
    context.globalAlpha = FAINT;
    if (overlay?.other) for (const cell of cellsOf(overlay.other)) draw(blocks, overlay.other.kind, cell);
    context.globalAlpha = 1;
    if (overlay?.ghost) for (const cell of cellsOf(overlay.ghost)) draw(ghosts, overlay.ghost.kind, cell);
    if (overlay) for (const cell of cellsOf(overlay.piece)) draw(blocks, overlay.piece.kind, cell);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-static-board': BbStaticBoard;
  }
}
