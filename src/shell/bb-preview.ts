import { html, LitElement, type TemplateResult } from 'lit';
import { newCanvas } from '../render/canvas.ts';
import type { App } from '../ui/app.ts';
import { select, whileConnected } from '../ui/selection.ts';
import { showNextPiece } from './canvases.ts';

/** The next piece, on the canvas that the page put inside it. Whoever places it gives it its size. */
export class BbPreview extends LitElement {
  private kind: (() => string) | undefined;

  connect(app: App): this {
    const canvas = this.querySelector('canvas') ?? this.appendChild(newCanvas(0));
    this.kind = select(this, app.service, () => app.service.game.dealer.next);
    whileConnected(this, () => showNextPiece(canvas, app));
    return this;
  }

  protected override render(): TemplateResult {
    return html`<div role="img" aria-label="Peça ${this.kind?.()}"><slot></slot></div>`;
  }
}
