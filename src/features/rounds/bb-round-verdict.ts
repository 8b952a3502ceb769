import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SavedGame } from '../../model/saved-game.ts';
import type { RoundView } from '../../model/season/view.ts';
import '../../ui/bb-spoken.ts';
import { verdictOf } from './sentences.ts';

/** The result's sentence for a game of a round. */
@customElement('bb-round-verdict')
export class BbRoundVerdict extends LitElement {
  static override styles = css`
    :host {
      display: block;
      overflow-wrap: anywhere;
    }

    b {
      color: var(--gold);
    }

    b,
    span {
      display: inline-block;
    }
  `;

  @property({ attribute: false }) round!: RoundView;
  @property({ attribute: false }) saved!: SavedGame;
  /** Whether the game set a record. It is called personal, so that it does not read as the winner's. */
  @property({ type: Boolean }) record = false;

  protected override render(): TemplateResult {
    const { id, game } = this.saved;
    const { headline, detail } = verdictOf(this.round, { id, score: game.score });
    return html`
      <b .textContent=${headline}></b>
      ${this.record ? html`<b>Novo recorde pessoal!</b>` : html`<span .textContent=${detail}></span>`}
      <bb-spoken .text=${`${headline} ${detail}`}></bb-spoken>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-verdict': BbRoundVerdict;
  }
}
