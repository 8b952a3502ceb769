import { html, nothing, svg, type TemplateResult } from 'lit';
import { curvesOf } from '../../model/curve.ts';
import type { Match } from '../../model/match.ts';
import type { Review } from '../../model/review.ts';
import type { Rival } from '../../model/rival.ts';
import type { Table } from '../../model/table.ts';
import { dot, stretched } from '../../ui/chart.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { countOf, formatNumber, rivalName } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';

function chart(own: readonly number[], rival: Rival | undefined, lessonPiece: number | undefined): TemplateResult {
  const curves = curvesOf(own, rival?.scores);
  const [line, end] = [curves.own.join(' '), curves.own.at(-1)];
  const isRivalWhole = curves.rival.length > 0 && curves.pieces >= (rival?.scores?.length ?? 0);
  const lines = svg`
    <polygon points="${line} ${end?.[0] ?? 0},100" />
    <polyline class="rival" points=${curves.rival.join(' ')} />
    <polyline points=${line} />
  `;
  return html`
    <svg>
      <linearGradient id="under" x2="0" y2="1"><stop /><stop offset="1" stop-opacity="0" /></linearGradient>
      ${stretched(lines)}
      ${dot('rival', 4, isRivalWhole ? curves.rival.at(-1) : undefined)}
      ${dot('', 4.5, end)}
      ${dot('hole', 5.5, lessonPiece ? curves.at(lessonPiece) : undefined)}
    </svg>
  `;
}

/** The score over the pieces, against the record's, and the way to the lesson. A round shows its table instead. */
export function recapOf(navigation: Navigation, match: Match, review: Review | undefined, table?: Table): unknown {
  const { game } = match;
  const scores = match.scores ?? review?.scores;
  if (!table && !scores && !match.log) return nothing;
  const rival = match.rival?.scores && match.rival;
  const lesson = review?.lesson;
  const isOldRecord = rival && game.score > rival.score && rival.score === match.recordToBeat;
  const name = isOldRecord ? 'Recorde anterior' : rival && rivalName(rival, match.recordToBeat);
  const summary = (score: number, pieces: number): string => `${countOf(score, 'ponto')} em ${countOf(pieces, 'peça')}`;
  const theirs = rival ? ` ${name}: ${summary(rival.score, rival.scores?.length ?? 0)}.` : '';

  const curve = (): TemplateResult => html`
      <div class="curve" role="img" aria-label="Gráfico da pontuação a cada peça. Você: ${summary(game.score, game.pieces)}.${theirs}">
        <p>
          <span class="key">Você</span>
          ${rival ? html`<span class="key rival"><bdi>${name}</bdi> ${formatNumber(rival.score)}</span>` : nothing}
        </p>
        <div>${scores ? chart(scores, rival, lesson?.number) : nothing}</div>
        <small>${countOf(game.pieces, 'peça')} em ${formatClock(game.time)}</small>
      </div>
  `;

  return html`
    <div class="recap stitched ${lesson ? 'taught' : ''} ${table ? 'round' : ''}" translate="no">
      ${table ? html`<bb-round-table compact .table=${table}></bb-round-table>` : curve()}
      ${
        lesson
          ? html`<button data-testid="lesson" @click=${() => navigation.openLesson(match, lesson)}>Onde complicou: peça ${formatNumber(lesson.number)}</button>`
          : nothing
      }
    </div>
  `;
}
