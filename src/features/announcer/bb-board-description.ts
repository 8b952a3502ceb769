import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Game } from '../../engine/types.ts';
import { visuallyHidden } from '../../ui/visually-hidden.ts';
import { describeGame } from './board-words.ts';

/** The paused board in words, to be read again. It has no label, which a screen reader would say instead. */
@customElement('bb-board-description')
export class BbBoardDescription extends LitElement {
  static override styles = visuallyHidden;

  @property({ attribute: false }) game!: Game;

  protected override render(): TemplateResult {
    return html`<p .textContent=${describeGame(this.game)}></p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-board-description': BbBoardDescription;
  }
}
