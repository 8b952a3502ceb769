import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { roundName } from '../../model/round-name.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import '../../ui/bb-static-board.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { countOf, PACE_NAMES } from '../../ui/text.ts';
import { formatDateTime } from '../../ui/time-text.ts';
import styles from './bb-waiting-games.css?inline';

const BIN = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M10 4h4M6 7l1 13h10l1-13M10 11v5m4-5v5" /></svg>`;

function summary({ game, round, savedAt }: SavedGame, isCurrent: boolean): TemplateResult {
  return html`
    <bb-static-board aria-hidden="true" .board=${game.board}></bb-static-board>
    <span>
      <b>${countOf(game.score, 'ponto')}</b>
      ${round ? html`<small class="round">Rodada ${roundName(round.seed)}</small>` : nothing}
      <small>${countOf(game.lines, 'linha')} · ${PACE_NAMES[game.pace]}</small>
      ${isCurrent ? html`<small class="current">Partida atual</small>` : html`<small>${formatDateTime(savedAt)}</small>`}
    </span>
  `;
}

/**
 * Lists the waiting games, to go back to one or throw it away. While the service `needsRoom`, it asks instead which
 * game to throw away, and closing it cancels the action that needed the room.
 */
@customElement('bb-waiting-games')
export class BbWaitingGames extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  /** The game whose row asks for confirmation. */
  @state() private confirmingId: string | undefined;

  protected get heading(): string {
    return this.service.needsRoom ? 'Qual descartar?' : 'Partidas guardadas';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.service.needsRoom) this.service.cancel();
  }

  protected renderBody(): unknown {
    const waiting = this.service.waiting;
    const games = this.service.needsRoom ? [this.service.current, ...waiting] : waiting;
    return html`
      ${this.service.needsRoom ? this.renderQuestion() : nothing}
      <ol class="card" translate="no">
        ${repeat(
          games,
          ({ id }) => id,
          (saved) => (saved.id === this.confirmingId ? this.renderConfirmation(saved) : this.renderGame(saved)),
        )}
      </ol>
    `;
  }

  private renderQuestion(): TemplateResult {
    return html`
      <div class="question">
        <p>Você já tem ${this.service.waiting.length} partidas guardadas. Para seguir, descarte uma delas ou a atual.</p>
        <button @click=${this.close}>Cancelar</button>
      </div>
    `;
  }

  private renderGame(saved: SavedGame): TemplateResult {
    const { id, game } = saved;
    const content = summary(saved, id === this.service.current.id);
    return html`
      <li>
        ${
          this.service.needsRoom
            ? html`<div class="game">${content}</div>`
            : html`<button class="game" @click=${() => this.choose(id)}>${content}</button>`
        }
        <button class="icon quiet" aria-label="Descartar a partida de ${countOf(game.score, 'ponto')}" @click=${() => this.confirm(id)}>${BIN}</button>
      </li>
    `;
  }

  /** "Manter" takes the place of the bin, so that a second press there throws nothing away. */
  private renderConfirmation({ id, game }: SavedGame): TemplateResult {
    return html`
      <li class="confirming">
        <p id="question">Descartar a partida de ${countOf(game.score, 'ponto')}? Não dá para desfazer.</p>
        <div class="buttons">
          <button aria-describedby="question" @click=${() => this.discard(id)}>Descartar</button>
          <button aria-describedby="question" @click=${() => this.confirm(undefined)}>Manter</button>
        </div>
      </li>
    `;
  }

  private choose(id: string): void {
    this.close();
    this.service.switchTo(id);
  }

  private confirm(id: string | undefined): void {
    void this.keepFocusInList(id ?? this.confirmingId);
    this.confirmingId = id;
  }

  private discard(id: string): void {
    const wasAsking = this.service.needsRoom;
    void this.keepFocusInList(id);
    this.service.discard(id);
    if (wasAsking || this.service.waiting.length === 0) this.close();
  }

  /** The pressed button is about to be removed. The focus goes to the last button of whichever row takes its place. */
  private async keepFocusInList(id: string | undefined): Promise<void> {
    const index = this.service.waiting.findIndex((saved) => saved.id === id) + Number(this.service.needsRoom);
    this.requestUpdate();
    await this.updateComplete;
    const buttons = this.renderRoot.querySelectorAll<HTMLElement>('li button:last-child');
    buttons[Math.min(index, buttons.length - 1)]?.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-waiting-games': BbWaitingGames;
  }
}
