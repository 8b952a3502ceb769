import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { GameService } from '../../service/game-service.ts';
import { select } from '../../ui/selection.ts';
import { countOf } from '../../ui/text.ts';

/** Says on the board itself that this is a recording. It sits in a corner, clear of where pieces spawn. */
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
      font-size: 10px;
      font-weight: 800;
      letter-spacing: 0.04em;
    }
    .end {
      inset: 40% 0 auto;
      padding: 12px 8px;
      background: #090b1ae6;
      text-align: center;
    }
    b {
      display: block;
      color: var(--gold);
      font-size: 20px;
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
