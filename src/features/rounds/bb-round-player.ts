import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { emptyRows } from '../../engine/board.ts';
import type { Game } from '../../engine/types.ts';
import { ownRowOf, type TableRow } from '../../model/table.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import styles from './bb-round-player.css?inline';
import { runOfRow } from './bb-round-table.ts';
import '../../ui/bb-static-board.ts';
import { RoundDialog } from './round-dialog.ts';

/** A game after each of its pieces. */
type Games = readonly Game[];

/** Another player of a round: their board beside one's own, with a slider over the pieces, and hiding their row. */
@customElement('bb-round-player')
export class BbRoundPlayer extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) row!: TableRow;

  @state() private theirs: Games = [];
  @state() private own: Games = [];
  @state() private piece = 1;

  protected override readonly size = 'brief';

  protected get heading(): string {
    return this.row.name;
  }

  protected override async firstUpdated(): Promise<void> {
    const { rounds, key } = this;
    await rounds.saveOwnRun(key);
    const runs = [runOfRow(this.row), ownRowOf(this.view.table)?.run];
    [this.theirs = [], this.own = []] = await Promise.all(runs.map((run) => rounds.gamesOf(key, run)));
    // Where the first of the two games ended, which is where they differ most.
    this.piece = Math.min(this.theirs.length, this.own.length) || Math.ceil(this.theirs.length / 2);
  }

  protected renderBody(): TemplateResult {
    const { score } = this.row;
    const hide = html`
      <div class="hide">
        <button class="quiet" aria-describedby="hiding" @click=${this.hideRow}>Ocultar esta linha</button>
        <small id="hiding">Some deste aparelho e dos links que você mandar. Dá para mostrar de novo.</small>
      </div>
    `;
    if (runOfRow(this.row)) return html`<div class="comparison">${this.renderBoards()}${hide}</div>`;
    const text = `Só a pontuação chegou aqui: ${countOf(score, 'ponto')}. Para ver a partida, abra o link que essa pessoa mandou.`;
    return html`<p .textContent=${text}></p>${hide}`;
  }

  private renderBoards(): TemplateResult {
    const { piece, theirs, own } = this;
    const last = Math.max(1, theirs.length, own.length);
    const position = `Peça ${formatNumber(piece)} de ${formatNumber(last)}`;
    return html`
      <div class="boards">${this.renderBoard(this.row.name, theirs)}${this.renderBoard('Você', own)}</div>
      <div class="card slider">
        <div>
          <p aria-hidden="true" .textContent=${position}></p>
          <input type="range" autofocus aria-label="Peça" aria-valuetext=${position} min="1" max=${last} .value=${live(String(piece))} .style=${`--filled:${(100 * (piece - 1)) / Math.max(1, last - 1)}%`} @input=${this.slide} />
        </div>
      </div>
    `;
  }

  private renderBoard(name: string, games: Games): TemplateResult {
    const game = games[Math.min(this.piece, games.length) - 1];
    const note = game && (game.over ? `Fim na peça ${formatNumber(game.pieces)}` : countOf(game.lines, 'linha'));
    const isMissing = !game && this.theirs.length > 0;
    return html`
      <figure>
        <figcaption translate="no"><bdi>${name}</bdi> <b .textContent=${game ? formatNumber(game.score) : ''}></b></figcaption>
        <bb-static-board .board=${game?.board ?? emptyRows()}></bb-static-board>
        ${isMissing ? html`<p class="missing">Termine uma partida para comparar</p>` : nothing}
        <small .textContent=${note ?? ''}></small>
      </figure>
    `;
  }

  private slide({ target }: Event): void {
    this.piece = (target as HTMLInputElement).valueAsNumber;
  }

  private hideRow(): void {
    this.rounds.setHidden(this.key, this.row.id, true);
    this.close();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-player': BbRoundPlayer;
  }
}
