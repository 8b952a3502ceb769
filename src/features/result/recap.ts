import { html, nothing, svg, type TemplateResult } from 'lit';
import { attemptNumberIn, attemptsWith } from '../../model/challenges.ts';
import { curvesOf } from '../../model/curve.ts';
import type { Match } from '../../model/match.ts';
import type { Review } from '../../model/review.ts';
import type { Rival } from '../../model/rival.ts';
import { ATTEMPTS } from '../../storage/rivals.ts';
import type { Store } from '../../storage/store.ts';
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

/** "62 peças em 1:32", and the attempt's number from the second on. */
function lengthOf(store: Store, { id, game, rival }: Match): string {
  const deal = rival?.challenger && { seed: rival.challenger.seed, pace: game.pace };
  const attempt = deal ? attemptNumberIn(attemptsWith(store.read(ATTEMPTS) ?? [], deal), id) : 1;
  return `${countOf(game.pieces, 'peça')} em ${formatClock(game.time)}${attempt > 1 ? ` · ${attempt}ª tentativa` : ''}`;
}

/** The score over the pieces, against the rival's, and the way to the lesson. The lesson takes its room from the curve. */
export function recapOf(
  { store, navigation }: { store: Store; navigation: Navigation },
  match: Match,
  review: Review | undefined,
): unknown {
  const { game } = match;
  const scores = match.scores ?? review?.scores;
  if (!scores && !match.log) return nothing;
  const rival = match.rival?.scores && match.rival;
  const lesson = review?.lesson;
  const isOldRecord = rival && !rival.challenger && game.score > rival.score && rival.score === match.recordToBeat;
  const name = isOldRecord ? 'Recorde anterior' : rival && rivalName(rival, match.recordToBeat);
  const summary = (score: number, pieces: number): string => `${countOf(score, 'ponto')} em ${countOf(pieces, 'peça')}`;
  const theirs = rival ? ` ${name}: ${summary(rival.score, rival.scores?.length ?? 0)}.` : '';

  return html`
    <div class="recap stitched ${lesson ? 'taught' : ''}" translate="no">
      <div class="curve" role="img" aria-label="Gráfico da pontuação a cada peça. Você: ${summary(game.score, game.pieces)}.${theirs}">
        <p>
          <span class="key">Você</span>
          ${rival ? html`<span class="key rival"><bdi>${name}</bdi> ${formatNumber(rival.score)}</span>` : nothing}
        </p>
        <div>${scores ? chart(scores, rival, lesson?.number) : nothing}</div>
        <small>${lengthOf(store, match)}</small>
      </div>
      ${
        lesson
          ? html`<button data-testid="lesson" @click=${() => navigation.openLesson(match, lesson)}>Onde complicou: peça ${formatNumber(lesson.number)}</button>`
          : nothing
      }
    </div>
  `;
}
