import type { GameHistory } from '../../service/game-history.ts';
import { historyContext } from '../../ui/contexts.ts';
import '../rounds/bb-round-name.ts';
import '../rounds/bb-round-verdict.ts';
import { consume } from '@lit/context';
import { html, nothing, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { accuracyFactOf, factOf, isSecondShortGame } from '../../model/facts.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { remember } from '../../platform/tab-memory.ts';
import type { Rounds } from '../../service/rounds.ts';
import { AppElement } from '../../ui/app-element.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { sharedStyles, sheetStyles } from '../../ui/styles.ts';
import { formatNumber, resultText } from '../../ui/text.ts';
import './bb-recap.ts';
import styles from './bb-result.css?inline';
import { choicesFor } from './choices.ts';
import { sentenceOf } from './sentences.ts';

/** The result of the player's finished game: its score, one sentence, the recap and what to do next. */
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
    const { service, preferences, navigation, rounds } = this;
    const { current: saved } = service;
    if (!saved.game.over) return nothing;
    const score = formatNumber(saved.game.score);
    const view = rounds.roundOfGame(saved);
    const fact = factOf(saved, this.history, service.record);
    const layout = { 'in-round': !!view, crowded: !!view && view.leaderboard.length > 3, offering: this.offersCalm };
    return html`
      <div class="sheet ${classMap(layout)}">
        <div class="story">
          <h2>Fim de jogo</h2>
          ${view ? html`<bb-round-name></bb-round-name>` : nothing}
          <p class="final" aria-hidden="true" .style=${`--length:${score.length}`} .textContent=${score}></p>
          <p .textContent=${resultText(saved.game)}></p>
          ${view ? html`<bb-round-verdict class="sentence" .round=${view} .saved=${saved} ?record=${fact.kind === 'record'}></bb-round-verdict>` : sentenceOf(fact, accuracyFactOf(saved, this.history, fact))}
          ${keyed(saved.id, html`<bb-recap .saved=${saved} .table=${view?.leaderboard}></bb-recap>`)}
        </div>
        <div class="actions choices">
          ${choicesFor({ service, preferences, navigation, rounds, screens: this.screens }, saved, this.offersCalm)}
        </div>
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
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
