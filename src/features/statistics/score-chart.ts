import { html, svg, type TemplateResult } from 'lit';
import type { HistoryEntry } from '../../model/history.ts';
import { dot, type Point, stretched } from '../../ui/chart.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatDay } from '../../ui/time-text.ts';

/** With more games than this, dots would only blur the line. */
const MOST_DOTS = 40;

/** The least round number, from 100 up, that is not below `score` and whose half is round too. */
function ceilingFor(score: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(100, score)));
  return unit * ([1, 2, 3, 4, 6, 8].find((times) => times * unit >= score) ?? 10);
}

/** Two or more scores, as they were played. The drawing stretches; its labels are real text, which follows zoom. */
export function scoreChart(games: readonly HistoryEntry[]): TemplateResult {
  const best = Math.max(...games.map(({ score }) => score));
  const top = ceilingFor(best);
  const points = games.map(
    ({ score }, index): Point => [(100 * index) / (games.length - 1), 100 - (100 * score) / top],
  );
  const line = points.join(' ');
  const lines = svg`
    <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
    <polygon points="0 100 ${line} 100 100" /><polyline points=${line} />
  `;
  const days = [games[0], games.at(-1)].map((game) => (game ? formatDay(game.endedAt) : ''));

  return html`
    <div class="chart" role="img" aria-label="Gráfico da pontuação em ${countOf(games.length, 'partida')}. A melhor fez ${countOf(best, 'ponto')}.">
      <div class="scale">${[top, top / 2, 0].map((mark) => html`<span>${formatNumber(mark)}</span>`)}</div>
      <svg aria-hidden="true">
        ${stretched(lines)}
        ${games.length > MOST_DOTS ? '' : points.map((point) => dot('', 3, point))}
        ${dot('best', 5, points[games.findIndex(({ score }) => score === best)])}
      </svg>
      <div class="days">${days.map((day) => html`<span>${day}</span>`)}</div>
    </div>
  `;
}
