import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { emptyRows } from '../../engine/board.ts';
import type { Game } from '../../engine/types.ts';
import { gameOfRow, type LeaderboardRow } from '../../model/season/leaderboard.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import styles from './bb-round-player.css?inline';
import '../../ui/bb-static-board.ts';
import { RoundDialog } from './round-dialog.ts';

/** A game after each of its pieces. */
type Games = readonly Game[];

/** Another player of a round: their board beside one's own, with a slider over the pieces, and hiding them. */
@customElement('bb-round-player')
export class BbRoundPlayer extends RoundDialog {
  static override styles = [RoundDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) row!: LeaderboardRow;
  @property({ attribute: false }) hide!: () => void;

  @state() private theirs: Games = [];
  @state() private own: Games = [];
  @state() private piece = 1;

  protected override readonly size = 'brief';

  protected get heading(): string {
    return this.row.name;
  }

  protected override async firstUpdated(): Promise<void> {
    const { rounds, key } = this;
    const both = [this.row.placements, await rounds.games.ownPlacements(this.round)];
    [this.theirs = [], this.own = []] = await Promise.all(both.map((placements) => rounds.games.play(key, placements)));
    // Where the first of the two games ended, which is where they differ most.
    this.piece = Math.min(this.theirs.length, this.own.length) || Math.ceil(this.theirs.length / 2);
  }

  protected renderBody(): TemplateResult {
    const { row } = this;
    return html`
      ${row.placements ? this.renderBoards() : nothing}
      ${gameOfRow(row) ? nothing : html`<p class="why" .textContent=${whyNoGame(row)}></p>`}
      <div class="hide">
        <button class="quiet" aria-describedby="hiding" @click=${this.hidePlayer}>Ocultar</button>
        <small id="hiding">Esta pessoa sai da sua tabela e dos seus links. Dá para desfazer.</small>
      </div>
    `;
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

  private hidePlayer(): void {
    this.close();
    this.hide();
  }
}

/** Why the game behind a score cannot be shown, and how it could be. */
function whyNoGame({ name, score, placements, isFirsthand }: LeaderboardRow): string {
  const points = countOf(score, 'ponto');
  if (placements) return `Esta é outra partida de ${name}: a de ${points} não chegou aqui.`;
  return isFirsthand
    ? `O link de ${name} trouxe a pontuação, mas não a partida: ela não foi até o fim ou não coube. Para ver, peça o replay.`
    : `Só a pontuação chegou aqui, no link de outra pessoa: ${points}. Para ver a partida, peça a ${name} que mande o resultado.`;
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-player': BbRoundPlayer;
  }
}
