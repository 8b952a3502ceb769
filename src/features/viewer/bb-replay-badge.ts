import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { COLUMNS, ROWS } from '../../engine/board.ts';
import { outlineOf } from '../../ui/bb-static-board.ts';
import { reviewsContext, serviceContext } from '../../ui/contexts.ts';
import { select } from '../../ui/select.ts';
import { countOf } from '../../ui/text.ts';

/** What a replay adds to the board, behind the blocks: that it is a recording, a mistake's better place, and the end. */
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
    svg {
      position: absolute;
      inset: 0;
      fill: none;
      stroke: var(--best);
      stroke-width: 0.16;
      stroke-linecap: round;
    }
    .better {
      inset: 15% 8% auto;
      color: var(--best);
      font-size: max(12px, 0.65em);
      font-weight: 700;
    }
    b {
      display: block;
      color: var(--gold);
      font-size: 1.25em;
    }
  `;

  private readonly finalScore = select(this, serviceContext, ({ game }) => (game.over ? game.score : undefined));
  private readonly pieceNumber = select(this, serviceContext, ({ game }) => game.pieces + 1);
  private readonly review = select(this, reviewsContext, ({ watched }) => watched);

  protected override render(): TemplateResult {
    const score = this.finalScore();
    const end = score === undefined ? '' : html`<p class="end">Fim do replay <b>${countOf(score, 'ponto')}</b></p>`;
    return html`<p class="tag">REPLAY</p>${this.renderBetterPlace()}${end}`;
  }

  private renderBetterPlace(): unknown {
    const mistake = this.review()?.mistakes.find(({ number }) => number === this.pieceNumber());
    if (!mistake) return nothing;
    return html`
      <svg viewBox="0 0 ${COLUMNS} ${ROWS}" aria-hidden="true"><path d=${outlineOf(mistake.better)} /></svg>
      <p class="better">Em verde, um lugar melhor</p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-replay-badge': BbReplayBadge;
  }
}
