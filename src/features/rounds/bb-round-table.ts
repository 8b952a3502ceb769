import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Table, TableRow } from '../../model/table.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { TemporaryElement } from '../../ui/temporary-element.ts';
import { formatNumber, nounFor } from '../../ui/text.ts';
import styles from './bb-round-table.css?inline';
import { placeBadge } from './place-badge.ts';
import { attemptText } from './sentences.ts';

/** By the number of rows. */
const LAYOUTS = ['single', 'single', 'duel'];

/** The game behind a row's score, if this device has it. */
export function runOfRow({ run, score }: TableRow): TableRow['run'] {
  return run?.score === score ? run : undefined;
}

/**
 * A round's table. One row is a large score, two stand side by side, and more are a list that scrolls
 * behind the player's own row.
 *
 * @slot - Scrolls with the rows, after them.
 * @fires bb-pick - If `pickable`, with the id of the other player whose row was pressed.
 */
@customElement('bb-round-table')
export class BbRoundTable extends TemporaryElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @property({ attribute: false }) table: Table = [];
  /** The ids of the rows to point out. */
  @property({ attribute: false }) changed: readonly string[] = [];
  @property({ type: Boolean }) pickable = false;
  @property({ type: Boolean }) compact = false;

  protected override render(): TemplateResult {
    const { table } = this;
    const layout = LAYOUTS[table.length] ?? 'list';
    const { length } = formatNumber(table[0]?.score ?? 0);
    return html`
      <div class="scroller" role="group" aria-label="Tabela da rodada" tabindex=${layout === 'list' && !this.pickable ? 0 : -1}>
        <ol class=${layout} role="list" data-testid="table" translate="no" .style=${`--length:${length}`}>
          ${table.map((row) => this.renderRow(row, layout))}
        </ol>
        <slot></slot>
      </div>
    `;
  }

  private renderRow(row: TableRow, layout: string): TemplateResult {
    const { id, name, score, attempt, isOwn, isTied } = row;
    const notes = [attempt > 1 && attemptText(attempt), isTied && 'empate'].filter(Boolean).join(' · ');
    const caption = isOwn ? 'seu melhor' : nounFor(score, 'ponto');
    const content = html`
      ${layout === 'single' ? nothing : placeBadge(row.place)}
      <span class="name"><bdi>${name}</bdi>${layout === 'list' ? nothing : ' fez'}</span>
      <b class="score">${formatNumber(score)}</b>
      <small>${notes || (layout === 'list' ? '' : caption)}</small>
    `;
    const share = score / Math.max(1, this.table[0]?.score ?? 0);
    const pick = (): boolean => this.dispatchEvent(new CustomEvent('bb-pick', { detail: id }));
    return html`
      <li class=${classMap({ own: isOwn, changed: this.changed.includes(id) })} aria-current=${isOwn || nothing} .style=${`--share:${share}`}>
        ${
          this.pickable && !isOwn
            ? html`<button class="row" @click=${pick}>${content}${runOfRow(row) ? BOARDS_ICON : MORE_ICON}</button>`
            : html`<div class="row">${content}</div>`
        }
      </li>
    `;
  }
}

const BOARDS_ICON = html`<svg class="sign" viewBox="0 0 24 24" role="img" aria-label="Comparar as partidas"><path d="M3 4h7v16H3zm11 0h7v16h-7zM3 14h7m4-4h7" /></svg>`;
const MORE_ICON = html`<svg class="sign more" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 5v.5m0 6.25v.5m0 6.25v.5" /></svg>`;

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-table': BbRoundTable;
  }
}
