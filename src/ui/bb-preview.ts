import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Kind } from '../engine/piece.ts';
import { keepSharp } from '../render/canvas.ts';
import { previewPainter } from '../render/pieces.ts';
import { AppElement } from './app-element.ts';
import { whileConnected } from './connected.ts';

/** One piece, centred. Whoever places it gives it its size. */
@customElement('bb-preview')
export class BbPreview extends AppElement {
  static override styles = css`
    :host,
    div,
    canvas {
      display: block;
      width: 100%;
      height: 100%;
    }

    @media (forced-colors: active) {
      canvas {
        background: var(--well);
        forced-color-adjust: none;
      }
    }
  `;

  @property() kind: Kind = 'T';
  @query('canvas') private canvas!: HTMLCanvasElement;

  /** Kept, because it caches its sprites. Missing until the canvas has a size. */
  private painter: ((kind: Kind) => void) | undefined;

  protected override render(): TemplateResult {
    return html`<div role="img" aria-label="Peça ${this.kind}"><canvas width="0" height="0"></canvas></div>`;
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => keepSharp(this.canvas, () => this.paintAfresh()));
    whileConnected(this, () => this.services.theme.subscribe(() => this.painter && this.paintAfresh()));
  }

  protected override updated(): void {
    this.painter?.(this.kind);
  }

  private paintAfresh(): void {
    this.painter = previewPainter(this.canvas, this.services.theme.value);
    this.painter(this.kind);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-preview': BbPreview;
  }
}
