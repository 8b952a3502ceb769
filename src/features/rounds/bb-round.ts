import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Player } from '../../model/round.ts';
import { roundName } from '../../model/round-name.ts';
import { hasUnsentBest, namesOf, othersIn, ownRowOf } from '../../model/table.ts';
import { openDialog } from '../../ui/dialog.ts';
import { countOf, formatNumber, PACE_NAMES } from '../../ui/text.ts';
import styles from './bb-round.css?inline';
import './bb-round-player.ts';
import { runOfRow } from './bb-round-table.ts';
import { piecesView } from './pieces-view.ts';
import { RoundDialog } from './round-dialog.ts';
import { standingOf } from './sentences.ts';

/** A round's own screen: its table, playing and sending. */
@customElement('bb-round')
export class BbRound extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  protected get heading(): string {
    return roundName(this.key.seed);
  }

  protected renderBody(): TemplateResult {
    const { round, table, hidden } = this.view;
    const { headline, detail } = standingOf(table);
    const own = ownRowOf(table);
    const facts = [
      `Ritmo ${PACE_NAMES[round.pace]}`,
      round.attempts.length > 0 && countOf(round.attempts.length, 'tentativa'),
      hasUnsentBest(round, table) && 'falta\u00a0mandar',
    ];
    return html`
      <div class="summary">
        ${piecesView(round.seed)}
        <p id="standing" class="standing"><b .textContent=${headline}></b> <span .textContent=${detail}></span></p>
        <small .textContent=${facts.filter(Boolean).join(' · ')}></small>
      </div>
      <bb-round-table class="card" pickable .table=${table} @bb-pick=${this.openPlayer}>
        ${own && othersIn(table).some(runOfRow) ? html`<small>Toque em um nome para comparar.</small>` : nothing}
        ${hidden.length > 0 ? this.renderHidden(hidden) : nothing}
      </bb-round-table>
      <footer>
        ${this.renderPlayButtons(own ? undefined : 'Aceitar o desafio')}
        ${own ? this.renderSendButton() : nothing}
      </footer>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private renderHidden(players: readonly Player[]): TemplateResult {
    const names = namesOf(players);
    const item = ({ id, score }: Player): TemplateResult => html`
      <li class="line">
        <span translate="no"><bdi>${names.get(id)}</bdi> · ${formatNumber(score)}</span>
        <button class="quiet" aria-label="Mostrar ${names.get(id)}" @click=${() => this.rounds.setHidden(this.key, id, false)}>Mostrar</button>
      </li>
    `;
    return html`<section class="hidden"><h3>Linhas ocultas</h3><ul>${players.map(item)}</ul></section>`;
  }

  private openPlayer({ detail: playerId }: CustomEvent<string>): void {
    const row = this.view.table.find(({ id }) => id === playerId);
    if (row) openDialog('bb-round-player', { key: this.key, row });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round': BbRound;
  }
}
