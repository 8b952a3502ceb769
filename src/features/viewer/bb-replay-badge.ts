import { css, html, LitElement, type TemplateResult } from 'lit';
import type { GameService } from '../../service/game-service.ts';
import { select } from '../../ui/selection.ts';
import { countOf } from '../../ui/text.ts';

/** Says on the board itself that this is a recording, and when it is over. It lies behind the blocks until then. */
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

  private readonly over = select(this, this.service, () => this.service.game.over);

  constructor(private readonly service: GameService) {
    super();
  }

  protected override render(): TemplateResult {
    const end = html`<p class="end">Fim do replay <b>${countOf(this.service.game.score, 'ponto')}</b></p>`;
    return html`<p class="tag">REPLAY</p>${this.over() ? end : ''}`;
  }
}

customElements.define('bb-replay-badge', BbReplayBadge);
