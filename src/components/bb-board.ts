import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { claimTouches } from '../input/touch-surface.ts';
import { BoardView } from '../render/board-view.ts';
import { keepSharp, newCanvas } from '../render/canvas.ts';
import styles from './bb-board.css?inline';
import { whileConnected } from './selection.ts';
import { decoration, preferences, service, theme } from './shared.ts';

/** The playfield. Its children (hints, celebrations) are laid over it. */
export class BbBoard extends LitElement {
  static override styles = unsafeCSS(styles);

  readonly canvas = newCanvas(1, 2);

  constructor() {
    super();
    const view = new BoardView(this.canvas, () => ({
      game: service.game,
      ghost: preferences.value.ghost,
      decoration: decoration.value,
    }));
    const reset = (): void => view.reset(theme.value);
    whileConnected(this, () => keepSharp(this.canvas, reset));
    whileConnected(this, () => theme.subscribe(reset));
    for (const source of [service, preferences, decoration]) {
      whileConnected(this, () => source.subscribe(() => view.update()));
    }
    claimTouches(this);
  }

  protected override render(): TemplateResult {
    return html`<div class="frame"><div role="img" aria-label="Tabuleiro">${this.canvas}</div><slot></slot></div>`;
  }
}

customElements.define('bb-board', BbBoard);
