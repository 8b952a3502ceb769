import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { serviceContext } from '../../ui/contexts.ts';
import { select } from '../../ui/select.ts';
import { countOf } from '../../ui/text.ts';

/** Says on the board itself that this is a recording, and when it is over. It lies behind the blocks until then. */
@customElement('bb-replay-badge')
export class BbReplayBadge extends LitElement {
  static override styles = css`
    p {
      position: absolute;
      margin: 0;
      pointer-events: none;
    }
    .tag {
      inset: 0 auto auto 0;
      padding: 3px 6px;
      border-bottom-right-radius: 8px;
      background: var(--gold);
      color: #1b1540;
      font-size: 11px;
      font-weight: 800;
    }
    .end {
      z-index: 1;
      inset: 40% 0 auto;
      padding: 12px 8px;
      background: #090b1ae6;
      font-size: 1rem;
    }
    b {
      display: block;
      color: var(--gold);
      font-size: 1.25em;
    }
  `;

  private readonly finalScore = select(this, serviceContext, ({ game }) => (game.over ? game.score : undefined));

  protected override render(): TemplateResult {
    const score = this.finalScore();
    const end = score === undefined ? '' : html`<p class="end">Fim do replay <b>${countOf(score, 'ponto')}</b></p>`;
    return html`<p class="tag">REPLAY</p>${end}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-replay-badge': BbReplayBadge;
  }
}
