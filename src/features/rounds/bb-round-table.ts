import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { gameOfRow, type Leaderboard, type LeaderboardRow } from '../../model/season/leaderboard.ts';
import type { RoundView, SeasonView } from '../../model/season/view.ts';
import { whileConnected } from '../../ui/connected.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { TemporaryElement } from '../../ui/temporary-element.ts';
import { formatNumber, nounFor } from '../../ui/text.ts';
import styles from './bb-round-table.css?inline';
import { placeBadge } from './place-badge.ts';
import seasonStyles from './standings-view.css?inline';
import { standingsView } from './standings-view.ts';
import { attemptText } from './words.ts';

/** By the number of rows. */
const LAYOUTS = ['single', 'single', 'duel'];

/**
 * A round's leaderboard and, below it, its season's standings. One row is a large score, two stand side by side, and
 * more are a list that scrolls behind the player's own row.
 *
 * @slot - Scrolls with the rows, after them.
 * @fires bb-pick - If `pickable`, with the id of the other player whose row was pressed.
 * @fires bb-pick-round - If `pickable`, with the round of the season that was pressed.
 */
@customElement('bb-round-table')
export class BbRoundTable extends TemporaryElement {
  static override styles = [sharedStyles, unsafeCSS(styles), unsafeCSS(seasonStyles)];

  @property({ attribute: false }) leaderboard: Leaderboard = [];
  @property({ attribute: false }) season: SeasonView | undefined;
  /** The ids of the rows to point out. */
  @property({ attribute: false }) changed: readonly string[] = [];
  @property({ type: Boolean }) pickable = false;
  @property({ type: Boolean }) compact = false;

  /** What is below the visible part. Undefined if everything fits. */
  @state() private below: string | undefined;
  @query('.scroller') private scroller!: HTMLElement;

  constructor() {
    super();
    whileConnected(this, () => {
      // In the next frame, because the sign changes the size that is being observed.
      const observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
      observer.observe(this);
      return () => observer.disconnect();
    });
  }

  /** The button of that player's row or, if it has none, the table. */
  focusRow(id: string | undefined): void {
    (this.renderRoot.querySelector<HTMLElement>(`[data-id="${id}"]`) ?? this.scroller).focus();
  }

  protected override render(): TemplateResult {
    const { leaderboard, season, below } = this;
    const layout = LAYOUTS[leaderboard.length] ?? 'list';
    const { length } = formatNumber(leaderboard[0]?.score ?? 0);
    const pickRound = (round: RoundView): void => {
      this.scroller.scrollTop = 0;
      this.dispatchEvent(new CustomEvent('bb-pick-round', { detail: round }));
    };
    return html`
      <div class="scroller" role="group" aria-label="Tabela da rodada" tabindex=${(layout === 'list' || season) && !this.pickable ? 0 : -1} @scroll=${this.measure}>
        ${
          leaderboard.length > 0
            ? html`<ol class="rows ${layout}" role="list" data-testid="table" translate="no" .style=${`--length:${length}`}>
                ${repeat(
                  leaderboard,
                  ({ id }) => id,
                  (row) => this.renderRow(row, layout),
                )}
              </ol>`
            : nothing
        }
        ${season ? standingsView(season, this.pickable ? pickRound : undefined) : nothing}
        <slot></slot>
      </div>
      <p class="below" aria-hidden="true" ?hidden=${below === undefined} .textContent=${below ?? ''} @click=${this.scrollOn}></p>
    `;
  }

  protected override async updated(): Promise<void> {
    await this.updateComplete;
    this.measure();
  }

  /** A phone draws no scroll bar, and the player's own row can hide the edge of the next. */
  private measure(): void {
    const { scroller } = this;
    if (!scroller) return;
    const overflow = scroller.scrollHeight - scroller.clientHeight;
    this.below = overflow <= 1 ? undefined : overflow - scroller.scrollTop > 1 ? whatIsBelow(scroller) : '';
  }

  private scrollOn(): void {
    this.scroller.scrollTop += 0.9 * this.scroller.clientHeight;
  }

  private renderRow(row: LeaderboardRow, layout: string): TemplateResult {
    const { id, name, score, attempt, isOwn, isTied } = row;
    const notes = [attempt > 1 && attemptText(attempt), isTied && 'empate'].filter(Boolean).join(' · ');
    const content = html`
      ${layout === 'single' ? nothing : placeBadge(row)}
      <span class="name"><bdi>${name}</bdi>${layout === 'list' ? nothing : ' fez'}</span>
      <b class="score">${formatNumber(score)}</b>
      <small>${layout === 'list' ? notes : [nounFor(score, 'ponto'), attempt > 1 && attemptText(attempt)].filter(Boolean).join(' na ')}</small>
    `;
    const share = score / Math.max(1, this.leaderboard[0]?.score ?? 0);
    const pick = (): boolean => this.dispatchEvent(new CustomEvent('bb-pick', { detail: id }));
    return html`
      <li class=${classMap({ own: isOwn, changed: this.changed.includes(id) })} aria-current=${isOwn || nothing} .style=${`--share:${share}`}>
        ${
          this.pickable && !isOwn
            ? html`<button class="row" data-id=${id} @click=${pick}>${content}${gameOfRow(row) ? BOARDS_ICON : MORE_ICON}</button>`
            : html`<div class="row">${content}</div>`
        }
      </li>
    `;
  }
}

/** "mais 2", "classificação". Rows are counted by their list's height, since the own row is not where its place is. */
function whatIsBelow(scroller: HTMLElement): string {
  const edge = scroller.getBoundingClientRect().bottom;
  const parts = Array.from(scroller.querySelectorAll<HTMLElement>('ol.list'), (list) => {
    const { top, bottom, height } = list.getBoundingClientRect();
    const rows = Math.ceil(((bottom - edge) / height) * list.children.length - 0.3);
    return top > edge - 12 && !list.matches('.rows') ? 'classificação' : rows > 0 && `mais ${rows}`;
  });
  return parts.filter(Boolean).join(' · ') || 'mais';
}

const BOARDS_ICON = html`<svg class="sign" viewBox="0 0 24 24" role="img" aria-label="Comparar as partidas"><path d="M3 4h7v16H3zm11 0h7v16h-7zM3 14h7m4-4h7" /></svg>`;
const MORE_ICON = html`<svg class="sign more" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 5v.5m0 6.25v.5m0 6.25v.5" /></svg>`;

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-table': BbRoundTable;
  }
}
