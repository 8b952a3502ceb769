import { consume } from '@lit/context';
import { computed, untracked } from '@preact/signals-core';
import { html, nothing, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { gapOf } from '../../model/gap.ts';
import { goalsOf } from '../../model/goals.ts';
import { type HistoryEntry, sequenceOf } from '../../model/history.ts';
import type { Target } from '../../model/target.ts';
import type { GameHistory } from '../../service/game-history.ts';
import { AppElement } from '../../ui/app-element.ts';
import { historyContext } from '../../ui/contexts.ts';
import { countOf, formatChange, formatNumber, targetName } from '../../ui/text.ts';
import styles from './bb-rail.css?inline';

const STANDINGS = { ahead: 'à frente', behind: 'atrás', even: 'empate' };

function describe(name: string, target: Target, gap: number | undefined, isPassed: boolean): string {
  const goal = `${name}: ${countOf(target.score, 'ponto')}.${isPassed ? ' Você já passou.' : ''}`;
  if (gap === undefined) return goal;
  const place = gap === 0 ? 'igual' : `${countOf(Math.abs(gap), 'ponto')} ${STANDINGS[gap > 0 ? 'ahead' : 'behind']}`;
  const followed = followedName(target);
  return `${goal} Nesta peça, ${followed ? `comparando com ${followed}, ` : ''}você está ${place}.`;
}

/** Whose game the gap follows, when that is not the leader's. */
function followedName({ marks }: Target): string | undefined {
  const mark = marks?.slice(1).find(({ isFollowed }) => isFollowed);
  return mark && (mark.name ?? 'Você antes');
}

/** A score to pass on the way to the target's. */
interface Step {
  readonly name: string;
  readonly score: number;
}

/** The other players of a round or, on the way to the record, today's best and the player's mean. */
function stepsTo({ marks }: Target, games: readonly HistoryEntry[]): Step[] {
  if (marks) return marks.slice(1).map(({ name = 'Você antes', score }) => ({ name, score }));
  const { today = 0, mean = 0 } = goalsOf(games, Date.now());
  return [
    { name: 'melhor de hoje', score: today },
    { name: 'sua média', score: mean },
  ];
}

/** The lowest that is still to be passed. */
function nextOf(steps: readonly Step[], score: number, goal: number): Step | undefined {
  const ahead = steps.filter((step) => step.score >= Math.max(1, score) && step.score < goal);
  return ahead.sort((one, other) => one.score - other.score)[0];
}

/** The margin has room for six digits, so 3.651.200 is "3,6 mi". A screen reader gets the whole figure. */
function shortened(figure: string): string {
  return figure.replace(/\.(\d)\d\d\.\d{3}$/, ',$1 mi');
}

function sizeOf({ length }: string): string {
  return length > 6 ? 'longest' : length > 5 ? 'long' : '';
}

/** The way to the score to beat, with the next score to pass marked, and the gap at its foot. It changes as a piece locks. */
@customElement('bb-rail')
export class BbRail extends AppElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, attribute: 'reduced-motion' }) reducedMotion = false;

  @consume({ context: historyContext }) private history!: GameHistory;
  private readonly target = computed(() => (this.service.phase === 'watching' ? undefined : this.service.target.value));
  private readonly isPassed = computed(() => this.service.current.game.score > (this.target.value?.score ?? Infinity));
  private readonly gameId = computed(() => this.service.current.id);
  private readonly pieces = computed(() => this.service.current.game.pieces);
  /** Worked out once a game, and not at every lock. */
  private readonly steps = computed(() => {
    const [id, target] = [this.gameId.value, this.target.value];
    const { pace } = untracked(() => this.service.current.game);
    const others = sequenceOf(this.history.games, pace).filter((game) => game.id !== id);
    return target ? stepsTo(target, others) : [];
  });

  protected override render(): unknown {
    const target = this.target.value;
    if (!target || !this.preferences.value.rival) return nothing;
    const [id, pieces] = [this.gameId.value, this.pieces.value];
    const { game, scores, recordToBeat } = untracked(() => this.service.current);
    const name = targetName(target, recordToBeat);
    const score = scores ? (scores.at(-1) ?? 0) : game.score;
    const gap = gapOf({ score, pieces }, target);
    const next = nextOf(this.steps.value, score, target.score);
    const isPassed = this.isPassed.value;
    const description =
      describe(name, target, gap, isPassed) + (next ? ` A seguir, ${next.name}: ${countOf(next.score, 'ponto')}.` : '');
    const heightOf = (points: number): number => Math.min(1, points / Math.max(1, target.score));
    const at = (points: number): string => `transform:translateY(${-100 * heightOf(points)}%)`;
    const followed = followedName(target);
    const standing = !gap ? 'even' : gap > 0 ? 'ahead' : 'behind';
    const goalText = shortened(formatNumber(target.score));
    const gapText = shortened(formatChange(gap ?? 0));
    // Made anew for each game, so that the marks do not slide over from the last.
    return keyed(
      id,
      html`
        <div class="rail ${standing} ${isPassed ? 'passed' : ''} ${this.reducedMotion ? 'reduced-motion' : ''}" role="img" aria-label=${description} translate="no">
          <p class="goal"><bdi>${name}</bdi><b class=${sizeOf(goalText)}>${goalText}</b></p>
          <div class="track">
            <i class="climbed" .style=${`transform:scaleY(${heightOf(score)})`}></i>
            ${next ? html`<i class="next" .style=${at(next.score)}><bdi>${next.name}</bdi></i>` : nothing}
            <i class="you" .style=${at(score)}><b>você</b></i>
          </div>
          ${gap === undefined ? nothing : html`<p class="gap"><b class=${sizeOf(gapText)} data-testid="gap">${gapText}</b><span>${STANDINGS[standing]}</span><bdi>${followed ? `vs. ${followed}` : 'até aqui'}</bdi></p>`}
        </div>
      `,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-rail': BbRail;
  }
}
