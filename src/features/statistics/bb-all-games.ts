import { consume } from '@lit/context';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Pace } from '../../engine/rules.ts';
import type { HistoryEntry } from '../../model/history.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { Rounds } from '../../service/rounds.ts';
import { historyContext, navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { countOf, PACE_NAMES } from '../../ui/text.ts';
import { formatDay } from '../../ui/time-text.ts';
import styles from './bb-statistics.css?inline';
import { gameItem } from './lists.ts';

const PAGE = 30;

function periodOf(games: readonly HistoryEntry[]): string {
  const [last, first] = [games[0], games.at(-1)].map((game) => formatDay(game?.endedAt ?? 0));
  return first === last ? `${first}` : `${first} a ${last}`;
}

/** Every game of a pace, the latest first, a page at a time. A page is chosen by its dates. */
@customElement('bb-all-games')
export class BbAllGames extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @property() pace: Pace = 'original';

  @consume({ context: historyContext }) private history!: GameHistory;
  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: roundsContext }) private rounds!: Rounds;
  @state() private page = 0;

  protected readonly heading = 'Todas as partidas';

  protected renderBody(): TemplateResult {
    const { history, navigation, rounds, page } = this;
    const games = history.games.filter(({ pace }) => pace === this.pace).reverse();
    const pages = Array.from({ length: Math.ceil(games.length / PAGE) }, (_, at) =>
      games.slice(at * PAGE, (at + 1) * PAGE),
    );
    const step = (label: string, path: string, to: number): TemplateResult => html`
      <button class="icon" aria-label=${label} aria-disabled=${!pages[to]} @click=${() => pages[to] && this.goTo(to)}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
      </button>
    `;
    return html`
      <section>
        <h3 .textContent=${`${countOf(games.length, 'partida')} no ritmo ${PACE_NAMES[this.pace]}`}></h3>
        <div class="pages" ?hidden=${pages.length < 2}>
          ${step('Mais antigas', 'M15 5l-7 7 7 7', page + 1)}
          <select aria-label="Período" @change=${({ target }: Event) => this.goTo((target as HTMLSelectElement).selectedIndex)}>
            ${pages.map((each, at) => html`<option .selected=${at === page}>${periodOf(each)}</option>`)}
          </select>
          ${step('Mais recentes', 'M9 5l7 7-7 7', page - 1)}
        </div>
        ${keyed(page, html`<ol class="card">${pages[page]?.map((game) => gameItem({ history, navigation, rounds }, game))}</ol>`)}
      </section>
    `;
  }

  private goTo(page: number): void {
    this.page = page;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-all-games': BbAllGames;
  }
}
