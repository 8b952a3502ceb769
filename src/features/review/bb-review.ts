import { consume } from '@lit/context';
import { TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Review } from '../../analysis/review.ts';
import type { Board } from '../../engine/board.ts';
import { meanAccuracyOf } from '../../model/facts.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { ReviewedGame } from '../../service/reviews.ts';
import type { Choice } from '../../ui/buttons.ts';
import { historyContext } from '../../ui/contexts.ts';
import { heightsTask, momentsOf, onceFor, type ShownMoment } from '../../ui/game-review.ts';
import type { Words } from './mistake-words.ts';
import { MomentsDialog } from './moments-dialog.ts';
import { renderOverview } from './overview.ts';

/** How often the game had a moment's cause. Only the first moment with that cause tells it. */
function timesOf(moment: ShownMoment, { mistakes, summary }: Review): number | undefined {
  const name = 'cause' in moment ? moment.cause.name : 'other';
  const isFirst = mistakes.find(({ cause }) => cause.name === name) === moment;
  return isFirst && name !== 'other' ? summary?.causes[name]?.count : undefined;
}

/** The review of one game: how it went, its costliest mistakes, its best move, and the way to its replay. */
@customElement('bb-review')
export class BbReview extends MomentsDialog {
  @property({ attribute: false }) game!: ReviewedGame;

  @consume({ context: historyContext }) private history!: GameHistory;

  private readonly heights = heightsTask(this, () => this.game.timeline);
  private readonly review = onceFor(this, async () => {
    const { game } = this;
    const review = await this.reviews.of(game);
    this.walkThrough(momentsOf(review).map((moment) => ({ game, moment, times: timesOf(moment, review) })));
    return review;
  });

  protected override renderTools(): TemplateResult {
    const { timeline, gameId } = this.game;
    return html`<button class="watch" @click=${() => this.navigation.openViewer(timeline, { gameId })}>Rever</button>`;
  }

  protected renderIntro(): TemplateResult {
    const { timeline, gameId } = this.game;
    return renderOverview({
      result: timeline.result,
      review: this.review.value,
      heights: this.heights.value?.heights,
      mean: gameId ? meanAccuracyOf(this.history.games, gameId) : undefined,
      current: this.walkthrough?.step.moment,
    });
  }

  protected placeholder(): { words: Words; board: Board } {
    return { words: this.status(), board: this.game.timeline.result.board };
  }

  protected lastChoice(): Choice {
    const { timeline, gameId } = this.game;
    // A second tap on the way in must not start a game.
    if (this.review.status === TaskStatus.PENDING) return { label: 'Voltar', press: () => this.close() };
    return { label: 'Jogar as mesmas peças', press: () => this.navigation.playSamePieces(timeline.replay, gameId) };
  }

  private status(): Words {
    const { status, value } = this.review;
    if (status === TaskStatus.ERROR)
      return { title: 'Não foi possível analisar', sentence: 'Ainda dá para rever a partida.' };
    if (!value) return { title: 'Analisando a partida…', sentence: 'Leva só um instante.' };
    return value.summary
      ? { title: 'Nenhum erro grave', sentence: 'Nenhuma peça, sozinha, encurtou muito a partida.' }
      : { title: 'Poucas jogadas para analisar', sentence: 'Mova e gire mais peças, e a revisão terá o que mostrar.' };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-review': BbReview;
  }
}
