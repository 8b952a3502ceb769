import { html, svg, type TemplateResult } from 'lit';
import type { Summary } from '../../model/history.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatDay } from '../../ui/time-text.ts';

/** With more games than this, dots would only blur the line. */
const MOST_DOTS = 40;

/** The least round number, from 100 up, that is not below `score` and whose half is round too. */
function ceilingFor(score: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(100, score)));
  return unit * ([1, 2, 3, 4, 6, 8].find((times) => times * unit >= score) ?? 10);
}

/** Scores in the order they were played. The drawing stretches; its labels are real text, which follows zoom. */
export function scoreChart(games: readonly Summary[]): TemplateResult {
  const best = Math.max(...games.map(({ score }) => score));
  const top = ceilingFor(best);
  const points = games.map(({ score }, index) => {
    const x = games.length > 1 ? (100 * index) / (games.length - 1) : 50;
    return { score, place: `${x.toFixed(2)} ${(100 - (100 * score) / top).toFixed(2)}` };
  });
  const line = points.map(({ place }) => place).join(' ');
  // A line of no length with round caps is a dot that stays round however the drawing stretches.
  const dots = (chosen: typeof points): string => chosen.map(({ place }) => `M${place}h0`).join('');
  const days = [games[0], games.at(-1)].map((game) => (game ? formatDay(game.endedAt) : ''));

  return html`
    <div class="chart" translate="no" role="img" aria-label="Gráfico da pontuação em ${countOf(games.length, 'partida')}. A melhor fez ${countOf(best, 'ponto')}.">
      <div class="scale">${[top, top / 2, 0].map((mark) => html`<span>${formatNumber(mark)}</span>`)}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
        ${games.length > 1 ? svg`<polygon points="0 100 ${line} 100 100" /><polyline points=${line} />` : ''}
        <path class="dots" d=${dots(games.length > MOST_DOTS ? [] : points)} />
        <path class="dots best" d=${dots(points.filter(({ score }) => score === best).slice(0, 1))} />
      </svg>
      <div class="days">${days.map((day) => html`<span>${day}</span>`)}</div>
    </div>
  `;
}
