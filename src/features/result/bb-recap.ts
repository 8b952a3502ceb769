import '../rounds/bb-round-table.ts';
import { html, LitElement, nothing, svg, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ROWS } from '../../engine/board.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import type { Table } from '../../model/table.ts';
import { Timeline } from '../../replay/timeline.ts';
import { inIdleTime } from '../../service/scheduler.ts';
import '../../ui/bb-static-board.ts';
import { dot, type Point, stretched } from '../../ui/chart.ts';
import { describeMoments, GameReview, momentsOf } from '../../ui/game-review.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { countOf } from '../../ui/text.ts';
import { formatClock } from '../../ui/time-text.ts';
import styles from './bb-recap.css?inline';

/** More would be finer than a phone can show. */
const MOST_POINTS = 200;

function pointAt(heights: readonly number[], piece: number): Point {
  const percent = (part: number): number => Math.round(1000 * part) / 10;
  return [percent(piece / heights.length), percent(1 - (heights[piece - 1] ?? 0) / ROWS)];
}

function heightLine(heights: readonly number[]): string {
  const steps = Math.min(heights.length, MOST_POINTS);
  const pieces = Array.from({ length: steps + 1 }, (_, step) => Math.round((heights.length * step) / steps));
  return pieces.map((piece) => pointAt(heights, piece)).join(' ');
}

/**
 * A finished game at a glance: its final stack beside its height over the game or, in a round, the table. Below are the
 * accuracy and the way to the review, in a row that has its size before they arrive. It shows one game only.
 */
@customElement('bb-recap')
export class BbRecap extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @property({ attribute: false }) saved!: SavedGame;
  @property({ attribute: false }) table: Table | undefined;

  private readonly game = new GameReview(this);

  protected override async firstUpdated(): Promise<void> {
    const { saved } = this;
    await this.game.load(await inIdleTime(Timeline.provingFinished(saved)), saved.id);
  }

  protected override render(): TemplateResult {
    const { table, game } = this;
    const accuracy = game.review?.summary?.accuracy;
    return html`
      <div class="stitched" translate="no">
        ${table ? html`<bb-round-table compact .table=${table}></bb-round-table>` : this.renderCourse()}
        <div class="verdict">
          ${accuracy === undefined ? nothing : html`<p class="accuracy" data-testid="accuracy">Precisão <b>${accuracy}</b></p>`}
          ${game.renderButton()}
        </div>
      </div>
    `;
  }

  private renderCourse(): TemplateResult {
    const { board, pieces, time } = this.saved.game;
    const { course, review } = this.game;
    const length = `${countOf(pieces, 'peça')} em ${formatClock(time)}`;
    return html`
      <div class="course">
        <div class="chart" role="img" aria-label="Gráfico da altura da pilha: ${length}.${describeMoments(review)}">
          <p><span>Altura da pilha</span> <span>${length}</span></p>
          ${course ? this.renderChart(course.heights) : nothing}
        </div>
        <bb-static-board .board=${board}></bb-static-board>
      </div>
    `;
  }

  private renderChart(heights: readonly number[]): TemplateResult {
    const line = heightLine(heights);
    const marks = momentsOf(this.game.review).map(({ number, grade }, index) =>
      dot(grade, index === 0 ? 6.5 : 4.5, pointAt(heights, number)),
    );
    return html`
      <svg>
        <linearGradient id="under" x2="0" y2="1"><stop /><stop offset="1" stop-opacity="0.15" /></linearGradient>
        ${stretched(svg`<polygon points="${line} 100,100" /><polyline points=${line} />`)}
        ${marks.reverse()}
      </svg>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-recap': BbRecap;
  }
}
