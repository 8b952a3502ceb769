import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Kind } from '../engine/piece.ts';
import { keepSharp } from '../render/canvas.ts';
import { previewPainter } from '../render/pieces.ts';
import type { Theme } from '../render/theme.ts';
import { themeContext } from '../ui/contexts.ts';
import { select, whileConnected } from '../ui/select.ts';

/** One piece, centred. Whoever places it gives it its size. */
@customElement('bb-preview')
export class BbPreview extends LitElement {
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

  private readonly theme = select(this, themeContext, ({ value }) => value);
  /** Kept, because it caches its sprites. Missing until the canvas has a size. */
  private painter: { readonly theme: Theme; readonly paint: (kind: Kind) => void } | undefined;

  protected override render(): TemplateResult {
    return html`<div role="img" aria-label="Peça ${this.kind}"><canvas width="0" height="0"></canvas></div>`;
  }

  protected override firstUpdated(): void {
    whileConnected(this, () => keepSharp(this.canvas, () => this.paintAfresh()));
  }

  protected override updated(): void {
    if (this.painter?.theme === this.theme()) this.painter.paint(this.kind);
    else if (this.painter) this.paintAfresh();
  }

  private paintAfresh(): void {
    const theme = this.theme();
    this.painter = { theme, paint: previewPainter(this.canvas, theme) };
    this.painter.paint(this.kind);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-preview': BbPreview;
  }
}
