import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { accuracyFactOf, factOf, isSecondShortGame } from '../../model/facts.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import type { RoundView } from '../../model/season/view.ts';
import { remember } from '../../platform/tab-memory.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { Rounds } from '../../service/rounds.ts';
import { AppElement } from '../../ui/app-element.ts';
import { choiceButton, undoButton } from '../../ui/buttons.ts';
import { historyContext, navigationContext, roundsContext } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { sharedStyles, sheetStyles } from '../../ui/styles.ts';
import { formatNumber, resultText } from '../../ui/text.ts';
import '../rounds/bb-round-name.ts';
import '../rounds/bb-round-table.ts';
import '../rounds/bb-round-verdict.ts';
import './bb-lesson.ts';
import styles from './bb-result.css?inline';
import { choicesFor } from './choices.ts';
import { blocksFor, pocketView } from './pocket.ts';
import { sentenceOf } from './sentences.ts';

/** The result of the player's finished game: its score, one sentence, one picture, the review's line and what to do next. */
@customElement('bb-result')
export class BbResult extends AppElement {
  static override styles = [sharedStyles, sheetStyles, unsafeCSS(styles)];

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: historyContext }) private history!: GameHistory;
  @consume({ context: roundsContext }) private rounds!: Rounds;

  /** The game that `offersCalm` is about. */
  private gameId: string | undefined;
  private offersCalm = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    remember('result', undefined);
  }

  protected override willUpdate(): void {
    const { current: saved } = this.service;
    if (saved.game.over && saved.id !== this.gameId) this.begin(saved);
  }

  protected override render(): unknown {
    const { service, navigation, rounds, screens, history } = this;
    const { current: saved } = service;
    const { game } = saved;
    if (!game.over) return nothing;
    const score = formatNumber(game.score);
    const round = rounds.roundOfGame(saved);
    const fact = factOf(saved, history, service.record);
    const isRecord = fact.kind === 'record' || fact.kind === 'firstRecord';
    const knowsPaces = history.games.some(({ pace }) => pace !== game.pace);
    const choices = choicesFor({ service, navigation, rounds, screens }, saved, round);
    return html`
      <div class="story ${round ? 'in-round' : ''}">
        <h2>Fim de jogo</h2>
        <p class="final" aria-hidden="true" .style=${`--length:${score.length}`} .textContent=${score}></p>
        <p .textContent=${resultText(game)}></p>
        ${round ? html`<bb-round-verdict class="sentence" .round=${round} .saved=${saved} ?record=${fact.kind === 'record'}></bb-round-verdict>` : sentenceOf(fact, accuracyFactOf(saved, history, fact), knowsPaces)}
        ${round ? this.renderTable(round) : html`<div class="pocket">${pocketView(blocksFor(game, service.record, isRecord))}</div>`}
      </div>
      <div class="actions">
        ${keyed(saved.id, html`<bb-lesson .saved=${saved}></bb-lesson>`)}
        <div class="choices" data-testid="choices">
          ${choices.map((choice, index) => choiceButton(choice, index === 0 ? 'primary' : ''))}
        </div>
        ${this.renderAsides()}
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  /** A tap anywhere on it opens the round. The button is for keys and screen readers, and its click comes here too. */
  private renderTable({ key, leaderboard }: RoundView): TemplateResult {
    return html`
      <div class="table stitched" @click=${() => this.navigation.openRound(key)}>
        <button><bb-round-name></bb-round-name></button>
        <bb-round-table compact .leaderboard=${leaderboard}></bb-round-table>
      </div>
    `;
  }

  private renderAsides(): unknown {
    const { service, preferences } = this;
    const { undoable } = service;
    const offersCalm = this.offersCalm && preferences.value.pace !== 'calm';
    if (!undoable && !offersCalm) return nothing;
    const playCalm = (): void => {
      preferences.change({ pace: 'calm' });
      service.start();
    };
    return html`
      <div class="asides">
        ${undoable ? undoButton(undoable, () => service.undoRestart()) : nothing}
        ${offersCalm ? choiceButton({ label: 'Jogar mais devagar', hint: 'No ritmo Tranquilo', press: playCalm }) : nothing}
      </div>
    `;
  }

  private begin(saved: SavedGame): void {
    this.gameId = saved.id;
    remember('result', saved.id);

    const { calmOffered, pace } = this.preferences.value;
    const mayOffer = !calmOffered && pace === 'original' && !saved.round;
    this.offersCalm = mayOffer && isSecondShortGame(saved, this.history);
    if (this.offersCalm) this.preferences.change({ calmOffered: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-result': BbResult;
  }
}
