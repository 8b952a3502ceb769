import { ContextConsumer } from '@lit/context';
import { html, nothing, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Moment, Review } from '../analysis/review.ts';
import { type StackHeights, stackHeightsOf } from '../model/stack-heights.ts';
import type { Timeline } from '../replay/timeline.ts';
import { inIdleTime } from '../service/scheduler.ts';
import { navigationContext, reviewsContext } from './contexts.ts';
import { formatNumber } from './text.ts';

/** The placements that a review shows, in the order of its screen. */
export function momentsOf(review: Review | undefined): Moment[] {
  return [...(review?.mistakes ?? []), ...(review?.bestMove ? [review.bestMove] : [])];
}

/** For a chart's text alternative. */
export function describeMoments(review: Review | undefined): string {
  const { mistakes = [], bestMove } = review ?? {};
  const numbers = new Intl.ListFormat('pt-BR').format(mistakes.map(({ number }) => formatNumber(number)));
  const worst = mistakes.length > 0 ? ` Onde complicou: ${mistakes.length > 1 ? 'peças' : 'peça'} ${numbers}.` : '';
  return worst + (bestMove ? ` Melhor jogada: peça ${formatNumber(bestMove.number)}.` : '');
}

/** Loads a game's course and review for the result or the viewer, and renders its host again as each arrives. */
export class GameReview {
  course: StackHeights | undefined;
  review: Review | undefined;
  private isPending = true;
  private open: (() => void) | undefined;
  private readonly reviews;
  private readonly navigation;

  constructor(private readonly host: ReactiveElement) {
    this.reviews = new ContextConsumer(host, { context: reviewsContext });
    this.navigation = new ContextConsumer(host, { context: navigationContext });
  }

  /** With no timeline, the game cannot be played back and has no review. */
  async load(timeline: Timeline | undefined, gameId: string | undefined): Promise<void> {
    if (timeline) {
      void inIdleTime(stackHeightsOf(timeline)).then((course) => {
        this.course = course;
        this.host.requestUpdate();
      });
      const review = await this.reviews.value?.of(timeline, gameId);
      this.review = review;
      this.open = review && ((): void => this.navigation.value?.openReview({ timeline, review, gameId }));
    }
    this.isPending = false;
    this.host.requestUpdate();
  }

  /** The way to the review's screen or, until there is one, words in the same place, so that nothing moves. */
  renderButton(): unknown {
    const [first] = momentsOf(this.review);
    if (!first) return keyed(this.status, html`<p class="review-status">${this.status}</p>`);
    const isMistake = first !== this.review?.bestMove;
    return html`
      <button class="review ${first.grade}" data-testid=${isMistake ? 'lesson' : nothing} @click=${this.open}>
        <span>${isMistake ? 'Onde complicou' : 'Melhor jogada'}: <span>peça ${formatNumber(first.number)}</span></span>
      </button>
    `;
  }

  private get status(): string {
    if (this.isPending) return 'Analisando a partida…';
    if (!this.review) return 'Não foi possível analisar.';
    return this.review.summary ? 'Nenhum erro grave.' : 'Sem jogadas para analisar.';
  }
}
