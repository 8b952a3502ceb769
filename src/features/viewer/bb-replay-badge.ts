import { consume } from '@lit/context';
import { computed } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { COLUMNS, ROWS } from '../../engine/board.ts';
import type { Reviews } from '../../service/reviews.ts';
import { AppElement } from '../../ui/app-element.ts';
import { outlineOf } from '../../ui/bb-static-board.ts';
import { reviewsContext } from '../../ui/contexts.ts';
import { countOf } from '../../ui/text.ts';

/** What a replay adds to the board, behind the blocks: that it is a recording, a mistake's better place, and the end. */
@customElement('bb-replay-badge')
export class BbReplayBadge extends AppElement {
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

  @consume({ context: reviewsContext }) private reviews!: Reviews;

  private readonly finalScore = computed(() => (this.service.game.over ? this.service.game.score : undefined));
  private readonly pieceNumber = computed(() => this.service.game.pieces + 1);

  protected override render(): TemplateResult {
    const score = this.finalScore.value;
    const end = score === undefined ? '' : html`<p class="end">Fim do replay <b>${countOf(score, 'ponto')}</b></p>`;
    return html`<p class="tag">REPLAY</p>${this.renderBetterPlace()}${end}`;
  }

  private renderBetterPlace(): unknown {
    const mistake = this.reviews.watched.value?.mistakes.find(({ number }) => number === this.pieceNumber.value);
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
