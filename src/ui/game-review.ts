// What the result, the viewer and the review's own screen share about a game's review.
import { Task, TaskStatus } from '@lit/task';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mistake } from '../analysis/judge.ts';
import type { BestMove } from '../analysis/praise.ts';
import type { Review } from '../analysis/review.ts';
import { type StackHeights, stackHeightsOf } from '../model/stack-heights.ts';
import type { Timeline } from '../replay/timeline.ts';
import { inIdleTime } from '../service/scheduler.ts';
import { formatList, formatNumber } from './text.ts';

export type ShownMoment = Mistake | BestMove;

/** The placements that a review shows, in the order of its screen. */
export function momentsOf(review: Review | undefined): ShownMoment[] {
  return [...(review?.mistakes ?? []), ...(review?.bestMove ? [review.bestMove] : [])];
}

/** The class that gives a moment its colour. */
export function toneOf(moment: ShownMoment): 'error' | 'best' {
  return 'cause' in moment ? 'error' : 'best';
}

/** For a chart's text alternative. */
export function describeMoments(review: Review | undefined): string {
  const { mistakes = [], bestMove } = review ?? {};
  const numbers = formatList(mistakes.map(({ number }) => formatNumber(number)));
  const worst = mistakes.length > 0 ? ` Onde complicou: ${mistakes.length > 1 ? 'peças' : 'peça'} ${numbers}.` : '';
  return worst + (bestMove ? ` Melhor jogada: peça ${formatNumber(bestMove.number)}.` : '');
}

/** A task that runs once, as its host first renders. */
export function onceFor<T>(host: ReactiveControllerHost, task: () => Promise<T>): Task<[], T> {
  return new Task(host, { task, args: (): [] => [] });
}

export function heightsTask(host: ReactiveControllerHost, timeline: () => Timeline): Task<[], StackHeights> {
  return onceFor(host, () => inIdleTime(stackHeightsOf(timeline())));
}

/** The one way into the review. It works while the analysis runs and if it fails, because the replay is there too. */
export function lessonButton(review: Task<[], Review>, open: () => void): TemplateResult {
  const [first] = momentsOf(review.value);
  const press = (): void => {
    if (review.status === TaskStatus.ERROR) void review.run();
    open();
  };
  const label = review.render({
    pending: () => 'Analisando a partida…',
    error: () => 'Não foi possível analisar. Ver a partida',
    complete: () =>
      first
        ? html`${'cause' in first ? 'Onde complicou' : 'Melhor jogada'}: <span>peça ${formatNumber(first.number)}</span>`
        : 'Ver a revisão',
  });
  // Keyed, because a translator swaps the text node that Lit would write another label to.
  return html`<button class="review ${first ? toneOf(first) : ''}" data-testid="lesson" @click=${press}>${keyed(review.status, html`<span>${label}</span>`)}</button>`;
}
