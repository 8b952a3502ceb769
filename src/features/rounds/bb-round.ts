import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { roundName } from '../../model/round-name.ts';
import { gameOfRow, othersIn, ownRowOf } from '../../model/season/leaderboard.ts';
import type { Named } from '../../model/season/names.ts';
import { type RoundView, showsSeason } from '../../model/season/view.ts';
import { SEASON_ROUNDS } from '../../replay/round-key.ts';
import { openDialog } from '../../ui/dialog.ts';
import { countOf, PACE_NAMES } from '../../ui/text.ts';
import styles from './bb-round.css?inline';
import './bb-round-player.ts';
import './bb-round-table.ts';
import { choiceButton } from '../../ui/buttons.ts';
import type { BbRoundTable } from './bb-round-table.ts';
import { piecesView } from './pieces-view.ts';
import { RoundDialog } from './round-dialog.ts';
import { seasonStandingOf, standingOf } from './sentences.ts';
import { trophy } from './trophy.ts';
import { sendWay, waysOn } from './ways.ts';
import { capitalised, roundCount } from './words.ts';

/** A round's own screen: its table, its season's standings, and every way on. */
@customElement('bb-round')
export class BbRound extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  /** The last round of a season that is over shows the champion, unless the player has asked for that round. */
  @state() private isPicked = false;
  @query('bb-round-table') private table!: BbRoundTable;

  protected get heading(): string {
    return roundName(this.key.seed);
  }

  protected renderBody(): TemplateResult {
    const { round } = this;
    const { season } = round;
    const isFinal = season.isOver && round.number === SEASON_ROUNDS && !this.isPicked;
    const leaderboard = isFinal ? [] : round.leaderboard;
    const canCompare = ownRowOf(leaderboard) && othersIn(leaderboard).some(gameOfRow);
    const facts = [
      showsSeason(season) && !isFinal && capitalised(roundCount(round.number)),
      `Ritmo ${PACE_NAMES[round.key.pace]}`,
      round.attempts.length > 0 && !isFinal && countOf(round.attempts.length, 'tentativa'),
    ];
    return html`
      <div class="summary">
        ${isFinal ? trophy() : piecesView(round.key.seed)}
        ${this.renderStanding(isFinal ? seasonStandingOf(season) : standingOf(round))}
        <small .textContent=${facts.filter(Boolean).join(' · ')}></small>
      </div>
      <bb-round-table class="card" pickable .leaderboard=${leaderboard} .season=${showsSeason(season) ? season : undefined} @bb-pick=${this.openPlayer} @bb-pick-round=${this.showRound}>
        ${canCompare && !showsSeason(season) ? html`<small>Toque em um nome para comparar.</small>` : nothing}
        ${season.hidden.length > 0 ? this.renderHidden(season.hidden) : nothing}
      </bb-round-table>
      ${this.renderWays(round, isFinal)}
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private renderWays(round: RoundView, isFinal: boolean): TemplateResult {
    const ways = waysOn(this.needs, round, isFinal);
    const send = sendWay(this.needs, round);
    if (round.season.own.results.length > 0 && !ways.some(({ label }) => label === send.label)) ways.push(send);
    const [main, ...others] = ways;
    return html`
      <footer>
        ${main && choiceButton(main, 'primary', 'standing')}
        <div class="others">${others.map((way) => choiceButton(way))}</div>
      </footer>
    `;
  }

  private renderHidden(players: readonly Named[]): TemplateResult {
    const item = ({ id, name }: Named): TemplateResult => html`
      <li class="line">
        <bdi translate="no">${name}</bdi>
        <button class="quiet" data-id=${id} aria-label="Mostrar ${name}" @click=${() => this.setHidden(id, false)}>Mostrar</button>
      </li>
    `;
    return html`<section class="hidden"><h3>Pessoas ocultas</h3><ul>${players.map(item)}</ul></section>`;
  }

  private showRound({ detail: round }: CustomEvent<RoundView>): void {
    this.key = round.key;
    this.isPicked = true;
    this.table.focusRow(undefined);
  }

  private openPlayer({ detail: playerId }: CustomEvent<string>): void {
    const row = this.round.leaderboard.find(({ id }) => id === playerId);
    if (row) openDialog('bb-round-player', { key: this.key, row, hide: () => this.setHidden(row.id, true) });
  }

  /** The control that was pressed goes away, so the focus follows the player to their new place. */
  private async setHidden(id: string, isHidden: boolean): Promise<void> {
    this.rounds.setHidden(this.round.season, id, isHidden);
    await this.updateComplete;
    await this.table.updateComplete;
    if (isHidden) this.renderRoot.querySelector<HTMLElement>(`[data-id="${id}"]`)?.focus();
    else this.table.focusRow(id);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round': BbRound;
  }
}
