import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Pace } from '../../engine/rules.ts';
import { type History, RECENT_GAMES, ranking, type Summary, sumOf } from '../../model/history.ts';
import { HISTORY, REPLAY } from '../../storage/history.ts';
import type { App } from '../../ui/app.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import { fileButton, group, options } from '../../ui/fields.ts';
import { PACE_NAMES } from '../../ui/pace-names.ts';
import { select } from '../../ui/selection.ts';
import { countOf, formatNumber } from '../../ui/text.ts';
import { formatClock, formatDuration, formatMoment } from '../../ui/time-text.ts';
import styles from './bb-statistics.css?inline';
import { scoreChart } from './score-chart.ts';

function renderTotals(history: History): TemplateResult {
  const { games, lines, pieces, fourLineClears, duration } = sumOf(Object.values(history.totals));
  const tiles = {
    Partidas: formatNumber(games),
    'Tempo de jogo': formatDuration(duration),
    Linhas: formatNumber(lines),
    Peças: formatNumber(pieces),
    'Peças por minuto': formatNumber(Math.round((60_000 * pieces) / Math.max(1, duration))),
    'Linhas em quádruplas': `${Math.round((400 * fourLineClears) / Math.max(1, lines))}%`,
  };
  return html`<dl>${Object.entries(tiles).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function renderTable(games: readonly Summary[]): TemplateResult {
  const row = ({ endedAt, score, lines }: Summary): TemplateResult =>
    html`<tr><th scope="row">${formatMoment(endedAt)}</th><td>${formatNumber(score)}</td><td>${formatNumber(lines)}</td></tr>`;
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

function renderList(app: App, heading: string, games: readonly Summary[], style: 'ranked' | 'plain'): TemplateResult {
  const item = ({ id, score, lines, duration, endedAt }: Summary): TemplateResult => {
    const code = app.store.read(REPLAY, id);
    const points = countOf(score, 'ponto');
    return html`
      <li>
        <div><b>${points}</b><small><span>${countOf(lines, 'linha')} em ${formatClock(duration)}</span> <span>${formatMoment(endedAt)}</span></small></div>
        ${code ? html`<button aria-label="Rever a partida de ${points}" @click=${() => app.open('viewer', (viewer) => viewer.openReplay(app, code, 'replay'))}>Rever</button>` : nothing}
      </li>
    `;
  };
  return html`<section><h3>${heading}</h3><ol class="card ${style}">${games.map(item)}</ol></section>`;
}

function renderEmpty(heading: string, text: string): TemplateResult {
  return html`<div class="empty"><div class="bars" aria-hidden="true"><i></i><i></i><i></i><i></i></div><b>${heading}</b><p>${text}</p></div>`;
}

@customElement('bb-statistics')
export class BbStatistics extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  protected readonly heading = 'Estatísticas';
  private readonly history = select(this, this.app.service, () => this.app.store.read(HISTORY));
  @state() private pace: Pace = this.app.service.match.game.pace;

  protected renderBody(): unknown {
    const history = this.history();
    return [
      history?.games.length
        ? [renderTotals(history), this.renderPaces(), this.renderGames(history)]
        : renderEmpty(
            'Ainda não há partidas',
            'Jogue uma até o fim e volte aqui para ver seu progresso e rever as melhores.',
          ),
      html`<div><div class="buttons">${fileButton('Abrir replay', (file) => this.app.open('viewer', (viewer) => viewer.openReplayFile(this.app, file)))}</div><small>Para uma partida que você recebeu como arquivo.</small></div>`,
    ];
  }

  private renderPaces(): TemplateResult {
    const choose = (pace: Pace): void => {
      this.pace = pace;
    };
    return html`<fieldset><legend>Ritmo</legend>${options('pace', PACE_NAMES, this.pace, choose)}</fieldset>`;
  }

  private renderGames(history: History): unknown {
    const games = history.games.filter(({ pace }) => pace === this.pace);
    if (games.length === 0)
      return renderEmpty('Nenhuma partida neste ritmo', 'Escolha o ritmo em Ajustes e experimente.');
    return [
      group('Pontuação ao longo do tempo', html`<div>${scoreChart(games)}</div>`, renderTable(games)),
      renderList(this.app, 'Melhores partidas', ranking(games, this.pace), 'ranked'),
      renderList(this.app, 'Últimas partidas', games.slice(-RECENT_GAMES).reverse(), 'plain'),
    ];
  }
}
