// The top of a game's review: its accuracy, something that went well, and the stack's height over the game.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Praise } from '../../analysis/praise.ts';
import type { Review } from '../../analysis/review.ts';
import { ROWS } from '../../engine/board.ts';
import type { Game } from '../../engine/types.ts';
import { MAX_REVIEWED_PIECES } from '../../model/review-summary.ts';
import { dot, type Point, stretched } from '../../ui/chart.ts';
import { describeMoments, momentsOf, type ShownMoment, toneOf } from '../../ui/game-review.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';

export interface Overview {
  readonly result: Game;
  readonly review: Review | undefined;
  readonly heights: readonly number[] | undefined;
  /** The player's mean accuracy, if this is their game and they have one. */
  readonly mean: number | undefined;
  readonly current: ShownMoment | undefined;
}

const ACCURACY_WORDS = [
  [92, 'excelente'],
  [84, 'muito boa'],
  [72, 'boa'],
  [55, 'razoável'],
  [0, 'dá para melhorar'],
] as const;
/** An accuracy this little under the mean is an ordinary game. */
const NEAR_MEAN = 3;
const LONG_GAME_PIECES = 100;
/** More would be finer than a phone can show. */
const MOST_POINTS = 200;

export function accuracyText(accuracy: number, mean: number | undefined): string {
  const word = ACCURACY_WORDS.find(([least]) => accuracy >= least)?.[1];
  if (mean === undefined) return `${word}.`;
  if (accuracy === mean) return `${word}, igual à sua média.`;
  const side = accuracy > mean ? 'acima' : mean - accuracy <= NEAR_MEAN ? 'perto' : 'abaixo';
  return `${word}, ${side} da sua média (${mean}).`;
}

export function praiseText(praise: Praise): string {
  const { count } = praise;
  if (praise.kind !== 'good') {
    if (praise.kind === 'streak') return `Foram ${formatNumber(count)} peças seguidas sem erro.`;
    return `Saíram 4 linhas de uma vez${count > 1 ? `, ${formatNumber(count)} vezes` : ''}!`;
  }
  if (count === 1) return 'Teve uma boa jogada.';
  // Beside the total, a small count would be no praise.
  if (count <= praise.of / 2) return `Foram ${formatNumber(count)} boas jogadas.`;
  return `${formatNumber(count)} das ${formatNumber(praise.of)} jogadas avaliadas foram boas.`;
}

function longGameText({ pieces, time, lines, fourLineClears }: Game): string {
  const share = Math.round((400 * fourLineClears) / Math.max(1, lines));
  const limit = pieces > MAX_REVIEWED_PIECES ? ` · revisão das últimas ${countOf(MAX_REVIEWED_PIECES, 'peça')}` : '';
  return `${countOf(Math.round((60_000 * pieces) / time), 'peça')} por minuto · ${share}% das linhas de 4 em 4${limit}`;
}

function pointAt(heights: readonly number[], piece: number): Point {
  const percent = (part: number): number => Math.round(1000 * part) / 10;
  return [percent(piece / heights.length), percent(1 - (heights[piece - 1] ?? 0) / ROWS)];
}

function chartOf(heights: readonly number[], { review, current }: Overview): TemplateResult {
  const steps = Math.min(heights.length, MOST_POINTS);
  const pieces = Array.from({ length: steps + 1 }, (_, step) => Math.round((heights.length * step) / steps));
  const line = pieces.map((piece) => pointAt(heights, piece)).join(' ');
  const marks = momentsOf(review).map((moment) =>
    dot(toneOf(moment), moment === current ? 7 : 4, pointAt(heights, moment.number)),
  );
  return html`<svg>${stretched(svg`<polygon points="${line} 100,100" /><polyline points=${line} />`)}${marks}</svg>`;
}

export function renderOverview(overview: Overview): TemplateResult {
  const { result, review, heights, mean } = overview;
  const { summary, praise } = review ?? {};
  const length = `${countOf(result.pieces, 'peça')} em ${formatClock(result.time)}`;
  return html`
    <section class="overview">
      ${summary ? html`<p>Precisão <b>${summary.accuracy}</b>: ${accuracyText(summary.accuracy, mean)}</p>` : nothing}
      ${praise ? html`<p class="praise">${praiseText(praise)}</p>` : nothing}
      <div class="chart" role="img" aria-label="Gráfico da altura da pilha: ${length}.${describeMoments(review)}">
        ${heights?.length ? chartOf(heights, overview) : nothing}
      </div>
      <small aria-hidden="true">Altura da pilha <span>${length}</span></small>
      ${result.pieces >= LONG_GAME_PIECES ? html`<small>${longGameText(result)}</small>` : nothing}
    </section>
  `;
}
