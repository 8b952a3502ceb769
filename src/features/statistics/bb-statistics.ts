import './bb-all-games.ts';
import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Pace } from '../../engine/rules.ts';
import { habitOf } from '../../model/habit.ts';
import { type History, type HistoryEntry, RECENT_GAMES, ranking, sequenceOf } from '../../model/history.ts';
import { GAMES_FOR_PROGRESS, progressOf } from '../../model/progress.ts';
import type { GameHistory } from '../../service/game-history.ts';
import type { Rounds } from '../../service/rounds.ts';
import { pocketMark } from '../../ui/brand.ts';
import { historyContext, navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog, openDialog } from '../../ui/dialog.ts';
import { group, options } from '../../ui/fields.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { formatNumber, nounFor, PACE_NAMES } from '../../ui/text.ts';
import { formatDateTime, formatDuration } from '../../ui/time-text.ts';
import styles from './bb-statistics.css?inline';
import { habitCard, remedyFor } from './habit-card.ts';
import { gameList, type ListNeeds, unfinishedRecord } from './lists.ts';
import { progressCard } from './progress-card.ts';
import { scoreChart } from './score-chart.ts';

/** A phone's width shows no more. */
const CHARTED_GAMES = 100;

function renderTotals(history: History): TemplateResult {
  const { games, lines, pieces, fourLineClears, duration } = history.totals;
  const eachMinute = Math.round((60_000 * pieces) / Math.max(1, duration));
  // A figure stands over its name, and the two are read as a phrase.
  const tiles = {
    [nounFor(games, 'Partida')]: formatNumber(games),
    'Tempo de jogo': formatDuration(duration),
    [nounFor(lines, 'Linha')]: formatNumber(lines),
    [nounFor(pieces, 'Peça')]: formatNumber(pieces),
    [`${nounFor(eachMinute, 'Peça')} por minuto`]: formatNumber(eachMinute),
    'Linhas feitas de 4 em 4': `${Math.round((400 * fourLineClears) / Math.max(1, lines))}%`,
  };
  return html`<section><h3>Total, nos dois ritmos</h3><dl>${Object.entries(tiles).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl></section>`;
}

function renderTable(games: readonly HistoryEntry[]): TemplateResult {
  const row = ({ endedAt, score, lines }: HistoryEntry): TemplateResult =>
    html`<tr><th scope="row">${formatDateTime(endedAt)}</th><td>${formatNumber(score)}</td><td>${formatNumber(lines)}</td></tr>`;
  return html`
    <details>
      <summary>Ver como tabela</summary>
      <table aria-label="Pontuação de cada partida">
        <thead><tr><th scope="col">Data</th><th scope="col">Pontos</th><th scope="col">Linhas</th></tr></thead>
        <tbody>${games.map(row)}</tbody>
      </table>
    </details>
  `;
}

function renderEmpty(heading: string, text: string): TemplateResult {
  return html`<div class="empty">${pocketMark}<b>${heading}</b><p>${text}</p></div>`;
}

@customElement('bb-statistics')
export class BbStatistics extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: historyContext }) private history!: GameHistory;
  @consume({ context: roundsContext }) private rounds!: Rounds;

  protected readonly heading = 'Estatísticas';
  @state() private chosenPace: Pace | undefined;
  /** The headings of the lists that show all their games. */
  @state() private expanded: readonly string[] = [];
  private remedy: ReturnType<typeof remedyFor>;

  private get pace(): Pace {
    return this.chosenPace ?? this.service.current.game.pace;
  }

  private get needs(): ListNeeds {
    const { navigation, rounds, expanded } = this;
    const expand = async (heading: string, list: Element | null): Promise<void> => {
      const firstHidden = list?.children.length ?? 0;
      this.expanded = [...expanded, heading];
      await this.updateComplete;
      // Its button is gone, so the focus moves on to the first game that it brought.
      (list?.children[firstHidden] as HTMLElement | undefined)?.focus();
    };
    return { history: this.history, navigation, rounds, expanded, expand };
  }

  protected renderBody(): unknown {
    const { history } = this;
    if (history.games.length) {
      // Made anew rather than updated, because a translator swaps the text nodes that Lit would write to.
      const key = `${this.pace} ${history.games.at(-1)?.id}`;
      return [
        this.renderHabit(history),
        this.renderPaces(),
        keyed(key, [this.renderGames(history), renderTotals(history)]),
      ];
    }
    const missing = `Faltam ${GAMES_FOR_PROGRESS} partidas para ver se você está melhorando.`;
    return [
      renderEmpty('Ainda não há partidas', `Jogue uma até o fim e volte aqui. ${missing}`),
      unfinishedRecord(this.needs, this.pace),
    ];
  }

  private renderHabit({ games }: History): unknown {
    const habit = habitOf(games.flatMap(({ review }) => review ?? []));
    if (!habit) return nothing;
    const { preferences, navigation } = this;
    this.remedy ??= remedyFor(habit, this.preferences.value);
    return habitCard(habit, { preferences, navigation, remedy: this.remedy });
  }

  private renderPaces(): TemplateResult {
    const choose = (pace: Pace): void => {
      this.chosenPace = pace;
    };
    return html`<fieldset class="paces"><legend>Ritmo</legend>${options('pace', PACE_NAMES, this.pace, choose)}</fieldset>`;
  }

  private renderGames(history: History): unknown {
    const { needs, pace } = this;
    const [games, best] = [sequenceOf(history.games, pace), ranking(history.games, pace)];
    const charted = games.slice(-CHARTED_GAMES);
    const progress = progressCard(
      progressOf(
        games.filter(({ id }) => this.rounds.isFirstPlay(id)),
        pace,
      ),
    );
    if (best.length === 0) {
      const isChosen = this.preferences.value.pace === pace;
      const advice = isChosen ? 'Jogue uma até o fim e volte aqui.' : 'Escolha o ritmo em Ajustes e experimente.';
      return [progress, renderEmpty('Nenhuma partida neste ritmo', advice), unfinishedRecord(needs, pace)];
    }
    return [
      progress,
      games.length > 1
        ? group(
            charted.length < games.length ? `Pontuação nas últimas ${CHARTED_GAMES}` : 'Pontuação ao longo do tempo',
            html`<div>${scoreChart(charted)}</div>`,
            renderTable(charted),
          )
        : '',
      unfinishedRecord(needs, pace),
      gameList(needs, 'Melhores partidas', best, 'ranked'),
      games.length > 0 ? gameList(needs, 'Últimas partidas', games.slice(-RECENT_GAMES).reverse()) : nothing,
      games.length > RECENT_GAMES
        ? html`<button @click=${() => openDialog('bb-all-games', { pace })}>Todas as partidas</button>`
        : nothing,
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-statistics': BbStatistics;
  }
}
