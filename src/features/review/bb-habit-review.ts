import { TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CauseName } from '../../model/review-summary.ts';
import type { Choice } from '../../ui/buttons.ts';
import { onceFor } from '../../ui/game-review.ts';
import { countOf } from '../../ui/text.ts';
import type { Words } from './mistake-words.ts';
import { MomentsDialog } from './moments-dialog.ts';

/** The latest mistakes with a habit's cause, from the stored replays. Nothing done here is counted or kept. */
@customElement('bb-habit-review')
export class BbHabitReview extends MomentsDialog {
  @property({ attribute: false }) cause!: CauseName;

  private readonly search = onceFor(this, async () => this.walkThrough(await this.reviews.latestMistakes(this.cause)));

  protected renderIntro(): unknown {
    const score = this.walkthrough?.step.game.timeline.result.score;
    if (score === undefined) return nothing;
    return html`<p class="overview" translate="no">Da sua partida de ${countOf(score, 'ponto')}.</p>`;
  }

  protected placeholder(): { words: Words } {
    const { status } = this.search;
    if (status === TaskStatus.ERROR)
      return { words: { title: 'Não foi possível analisar', sentence: 'Volte e tente de novo.' } };
    if (status === TaskStatus.COMPLETE) {
      return {
        words: { title: 'Nada para tentar', sentence: 'Nos últimos replays guardados, esse erro não custou caro.' },
      };
    }
    return { words: { title: 'Analisando as partidas…', sentence: 'Leva só um instante.' } };
  }

  protected lastChoice(): Choice {
    return { label: 'Voltar', press: () => this.close() };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-habit-review': BbHabitReview;
  }
}
