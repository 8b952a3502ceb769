import { consume } from '@lit/context';
import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Screens } from '../../input/screen.ts';
import { accuracyFactOf, factOf, isSecondShortGame } from '../../model/facts.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { remember } from '../../platform/tab-memory.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Preferences } from '../../service/preferences.ts';
import type { Rounds } from '../../service/rounds.ts';
import { brand } from '../../ui/brand.ts';
import {
  navigationContext,
  preferencesContext,
  resultGuardContext,
  resultsContext,
  roundsContext,
  screensContext,
  serviceContext,
} from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { select, whileConnected } from '../../ui/select.ts';
import { sharedStyles } from '../../ui/styles.ts';
import { formatNumber, resultText } from '../../ui/text.ts';
import './bb-recap.ts';
import styles from './bb-result.css?inline';
import { choicesFor } from './choices.ts';
import { sentenceOf } from './sentences.ts';

/** The result of the player's finished game: its score, one sentence, the recap and what to do next. */
@customElement('bb-result')
export class BbResult extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @consume({ context: serviceContext }) private service!: GameService;
  @consume({ context: preferencesContext }) private preferences!: Preferences;
  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: roundsContext }) private rounds!: Rounds;
  @consume({ context: screensContext }) private screens!: Screens;

  private readonly isGuarded = select(this, resultGuardContext, ({ value }) => value);
  /** The game that `offersCalm` is about. */
  private gameId: string | undefined;
  private offersCalm = false;

  constructor() {
    super();
    // A finished game has no moves, so each event here is news: another tab's game, an import, a setting.
    whileConnected(this, () => this.service.subscribe(() => this.service.phase === 'ended' && this.requestUpdate()));
    select(this, resultsContext, ({ history }) => history);
    select(this, roundsContext, ({ all }) => all);
    select(this, preferencesContext, ({ value }) => value.pace);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    remember('result', undefined);
  }

  protected override shouldUpdate(): boolean {
    return this.service.current.game.over;
  }

  protected override willUpdate(): void {
    const { current: saved } = this.service;
    if (saved.id !== this.gameId) this.begin(saved);
  }

  protected override render(): TemplateResult {
    const { service, preferences, navigation, rounds } = this;
    const { current: saved } = service;
    const score = formatNumber(saved.game.score);
    const view = rounds.viewOfGame(saved);
    const fact = factOf(saved, service.results.history, service.record);
    const layout = { 'in-round': !!view, crowded: !!view && view.table.length > 3, offering: this.offersCalm };
    return html`
      <fieldset class="sheet ${classMap(layout)}" ?disabled=${this.isGuarded()}>
        <div class="story">
          ${brand()}
          <h2>Fim de jogo</h2>
          <p class="final" aria-hidden="true" .style=${`--length:${score.length}`} .textContent=${score}></p>
          <p .textContent=${resultText(saved.game)}></p>
          ${view ? html`<bb-round-verdict class="sentence" .view=${view} .saved=${saved} ?record=${fact.kind === 'record'}></bb-round-verdict>` : sentenceOf(fact, accuracyFactOf(saved, service.results.history, fact))}
        </div>
        ${keyed(saved.id, html`<bb-recap .saved=${saved} .table=${view?.table} ?disabled=${this.isGuarded()}></bb-recap>`)}
        <div class="choices">
          ${choicesFor({ service, preferences, navigation, rounds }, saved, this.offersCalm)}
          <bb-menu></bb-menu>
        </div>
      </fieldset>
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
    this.offersCalm = mayOffer && isSecondShortGame(saved, this.service.results.history);
    if (this.offersCalm) this.preferences.change({ calmOffered: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-result': BbResult;
  }
}
