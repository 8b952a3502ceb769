import { html, nothing, svg, type TemplateResult } from 'lit';
import { attemptsWith } from '../../model/challenges.ts';
import { curvesOf, type Point } from '../../model/curve.ts';
import type { Match } from '../../model/match.ts';
import type { Review } from '../../model/review.ts';
import type { Rival } from '../../model/rival.ts';
import { ATTEMPTS } from '../../storage/rivals.ts';
import type { App } from '../../ui/app.ts';
import { rivalName } from '../../ui/rival-name.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';

/** A line of no length with round caps is a dot that stays round however the drawing stretches. */
function dot(style: string, point: Point | undefined): unknown {
  return point ? svg`<path class="dot ${style}" d="M${point}h0" />` : nothing;
}

function chart(own: readonly number[], rival: Rival | undefined, lessonPiece: number | undefined): TemplateResult {
  const curves = curvesOf(own, rival?.scores);
  const [line, end] = [curves.own.join(' '), curves.own.at(-1)];
  const isRivalWhole = curves.rival.length > 0 && curves.pieces >= (rival?.scores?.length ?? 0);
  const lesson = lessonPiece ? curves.at(lessonPiece) : undefined;
  return html`
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <linearGradient id="under" x2="0" y2="1"><stop /><stop offset="1" stop-opacity="0" /></linearGradient>
      <polygon points="${line} ${end?.[0] ?? 0},100" />
      <polyline class="rival" points=${curves.rival.join(' ')} />
      <polyline points=${line} />
      ${[dot('rival', isRivalWhole ? curves.rival.at(-1) : undefined), dot('', end), dot('hole', lesson), dot('eye', lesson)]}
    </svg>
  `;
}

/** "62 peças em 1:32", and the attempt's number from the second on. */
function lengthOf({ store }: App, { game, rival }: Match): string {
  const deal = rival?.challenger && { seed: rival.challenger.seed, pace: game.pace };
  const attempts = deal ? attemptsWith(store.read(ATTEMPTS) ?? [], deal).length : 0;
  return `${countOf(game.pieces, 'peça')} em ${formatClock(game.time)}${attempts > 1 ? ` · ${attempts}ª tentativa` : ''}`;
}

/** The score over the pieces, against the rival's, and the way to the lesson. The lesson takes its room from the curve. */
export function recapOf(app: App, match: Match, review: Review | undefined): unknown {
  const { game } = match;
  const scores = match.scores ?? review?.scores;
  if (!scores && !match.log) return nothing;
  const rival = match.rival?.scores && match.rival;
  const lesson = review?.lesson;
  const name = rival && !rival.challenger && game.score > rival.score ? 'Recorde anterior' : rival && rivalName(rival);
  const summary = (score: number, pieces: number): string => `${countOf(score, 'ponto')} em ${countOf(pieces, 'peça')}`;
  const theirs = rival ? ` ${name}: ${summary(rival.score, rival.scores?.length ?? 0)}.` : '';

  return html`
    <div class="recap stitched ${lesson ? 'taught' : ''}" translate="no">
      <div class="curve" role="img" aria-label="Gráfico da pontuação a cada peça. Você: ${summary(game.score, game.pieces)}.${theirs}">
        <p>
          <span class="key">${lengthOf(app, match)}</span>
          ${rival ? html`<span class="key rival"><bdi>${name}</bdi> ${formatNumber(rival.score)}</span>` : nothing}
        </p>
        <div>${scores ? chart(scores, rival, lesson?.number) : nothing}</div>
      </div>
      ${
        lesson
          ? html`<button data-testid="lesson" @click=${() => app.open('lesson', ({ showLesson }) => showLesson(app, match, lesson))}>Onde complicou: peça ${formatNumber(lesson.number)}</button>`
          : nothing
      }
    </div>
  `;
}
