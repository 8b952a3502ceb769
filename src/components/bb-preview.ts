import { css, html, LitElement, type TemplateResult } from 'lit';
import { keepSharp, newCanvas } from '../render/canvas.ts';
import { paintPreview } from '../render/preview.ts';
import { select, whileConnected } from './selection.ts';
import { service, theme } from './shared.ts';

/** The next piece. Whoever places it gives it its size. */
export class BbPreview extends LitElement {
  static override styles = css`:host{display:block}div,canvas{display:block;width:100%;height:100%}`;

  private readonly canvas = newCanvas(0);
  private readonly kind = select(this, service, () => service.game.dealer.next);
  private readonly theme = select(this, theme, () => theme.value);

  constructor() {
    super();
    whileConnected(this, () => keepSharp(this.canvas, () => this.updated()));
  }

  protected override render(): TemplateResult {
    return html`<div role="img" aria-label="Peça ${this.kind()}">${this.canvas}</div>`;
  }

  protected override updated(): void {
    // Until its first layout it has no size.
    if (this.canvas.width > 0) paintPreview(this.canvas, this.kind(), this.theme());
  }
}

customElements.define('bb-preview', BbPreview);
