import { consume } from '@lit/context';
import { computed, untracked } from '@preact/signals-core';
import { html, nothing, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { railOf } from '../../model/gap.ts';
import { goalsOf } from '../../model/goals.ts';
import { type HistoryEntry, sequenceOf } from '../../model/history.ts';
import type { Mark, Target } from '../../model/target.ts';
import type { GameHistory } from '../../service/game-history.ts';
import { AppElement } from '../../ui/app-element.ts';
import { historyContext } from '../../ui/contexts.ts';
import { countOf, formatChange, formatNumber, rivalName } from '../../ui/text.ts';
import styles from './bb-rail.css?inline';

function describe(name: string, rival: Target, gap: number | undefined, isPassed: boolean): string {
  const goal = `${name}: ${countOf(rival.score, 'ponto')}.${isPassed ? ' Você já passou.' : ''}`;
  if (gap === undefined) return goal;
  const place = gap === 0 ? 'igual' : `${countOf(Math.abs(gap), 'ponto')} ${gap > 0 ? 'à frente' : 'atrás'}`;
  const followed = followedName(rival);
  return `${goal} Nesta peça, ${followed ? `comparando com ${followed}, ` : ''}você está ${place}.`;
}

/** Whose game the gap follows, when that is not the leader's. */
function followedName({ marks }: Target): string | undefined {
  const mark = marks?.slice(1).find(({ isFollowed }) => isFollowed);
  return mark && (mark.name ?? 'Você antes');
}

/** Marks closer together than this share of the rail would overlap. */
const LEAST_APART = 0.07;

interface Goal {
  readonly label: string;
  readonly name: string;
  readonly score: number;
}

/** The player's mean and today's best, on the way to the record. A round has its own marks. */
function goalsBelow(rival: Target, games: readonly HistoryEntry[]): Goal[] {
  if (rival.marks) return [];
  const { today = 0, mean = 0 } = goalsOf(games, Date.now());
  const isClear = (score: number, others: number[]): boolean =>
    [0, rival.score, ...others].every((other) => Math.abs(score - other) >= LEAST_APART * rival.score);
  const hasToday = isClear(today, []);
  return [
    ...(hasToday ? [{ label: 'hoje', name: 'Melhor de hoje', score: today }] : []),
    ...(isClear(mean, hasToday ? [today] : []) ? [{ label: 'média', name: 'Sua média', score: mean }] : []),
  ];
}

function initialOf({ name = '' }: Mark): string {
  return /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '•';
}

/** The margin has room for six digits, so 3.651.200 is "3,6 mi". A screen reader gets the whole figure. */
function shortened(figure: string): string {
  return figure.replace(/\.(\d)\d\d\.\d{3}$/, ',$1 mi');
}

function sizeOf({ length }: string): string {
  return length > 6 ? 'longest' : length > 5 ? 'long' : '';
}

/** The way to the score to beat, with the round's other scores marked, and the gap at its foot. It changes as a piece locks. */
@customElement('bb-rail')
export class BbRail extends AppElement {
  static override styles = unsafeCSS(styles);

  /** Under reduced motion. */
  @property({ type: Boolean, attribute: 'reduced-motion' }) reducedMotion = false;

  @consume({ context: historyContext }) private history!: GameHistory;
  private readonly rival = computed(() => (this.service.phase === 'watching' ? undefined : this.service.target.value));
  private readonly isPassed = computed(() => this.service.current.game.score > (this.rival.value?.score ?? Infinity));
  private readonly gameId = computed(() => this.service.current.id);
  private readonly pieces = computed(() => this.service.current.game.pieces);
  private goals: { readonly target: Target; readonly list: readonly Goal[] } | undefined;

  protected override render(): unknown {
    const rival = this.rival.value;
    if (!rival || !this.preferences.value.rival) return nothing;
    const [id, pieces] = [this.gameId.value, this.pieces.value];
    const { game, scores, recordToBeat } = untracked(() => this.service.current);
    const name = rivalName(rival, recordToBeat);
    const score = scores ? (scores.at(-1) ?? 0) : game.score;
    const { player, rival: level, goal, gap, marks } = railOf({ score, pieces }, rival);
    const goals = untracked(() => this.goalsFor(rival));
    const goalsText = goals.map((each) => ` ${each.name}: ${countOf(each.score, 'ponto')}.`).join('');
    const at = (place: number): string => `transform:translateY(${-100 * place}%)`;
    const followed = gap !== undefined && followedName(rival);
    const standing = !gap ? '' : gap > 0 ? 'ahead' : 'behind';
    const goalText = shortened(formatNumber(rival.score));
    const gapText = shortened(formatChange(gap ?? 0));
    // Made anew for each game, so that the marks do not slide over from the last.
    return keyed(
      id,
      html`
      <div class="rail ${standing} ${this.isPassed.value ? 'passed' : ''} ${this.reducedMotion ? 'reduced-motion' : ''}" role="img" aria-label=${describe(name, rival, gap, this.isPassed.value) + goalsText} translate="no">
        <p class="goal"><bdi>${name}</bdi><b class=${sizeOf(goalText)}>${goalText}</b></p>
        <div class="track">
          <i class="climbed" .style=${`transform:scaleY(${player})`}></i>
          ${marks.map((mark) => html`<i class="mark ${mark.isLabelled ? 'labelled' : ''} ${game.score > mark.score ? 'is-passed' : ''}" .style=${at(mark.place)}><bdi .textContent=${mark.isLabelled ? initialOf(mark) : ''}></bdi></i>`)}
          ${goals.map((each) => html`<i class="mark own ${game.score > each.score ? 'is-passed' : ''}" .style=${at((goal * each.score) / rival.score)}><bdi>${each.label}</bdi></i>`)}
          <i class="star" .style=${at(goal)}></i>
          ${level === undefined || level === goal ? nothing : html`<i class="them" .style=${at(level)}></i>`}
          <i class="you" .style=${at(player)}></i>
        </div>
        ${followed ? html`<bdi class="followed">${followed}</bdi>` : nothing}
        ${gap === undefined ? nothing : html`<p class="gap ${sizeOf(gapText)}" data-testid="gap">${gapText}</p>`}
      </div>
    `,
    );
  }

  /** Worked out once a game, and not at every lock. */
  private goalsFor(rival: Target): readonly Goal[] {
    const { current: saved } = this.service;
    if (this.goals?.target !== rival) {
      const games = sequenceOf(this.history.games, saved.game.pace).filter(({ id }) => id !== saved.id);
      this.goals = { target: rival, list: goalsBelow(rival, games) };
    }
    return this.goals.list;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-rail': BbRail;
  }
}
