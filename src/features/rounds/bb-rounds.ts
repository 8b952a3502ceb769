import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { roundName } from '../../model/round-name.ts';
import { ownRowOf } from '../../model/season/leaderboard.ts';
import { isOn } from '../../model/season/player.ts';
import { hasUnsent, roundOf, type SeasonView, showsSeason } from '../../model/season/view.ts';
import { roundId } from '../../replay/round-key.ts';
import type { Rounds } from '../../service/rounds.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog, openDialog } from '../../ui/dialog.ts';
import { fileButton } from '../../ui/fields.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { formatDay } from '../../ui/time-text.ts';
import './bb-new-round.ts';
import styles from './bb-rounds.css?inline';
import { placeBadge } from './place-badge.ts';
import { summaryOf } from './sentences.ts';

const PAGE = 20;

/** Every season, and the ways to start one or to open what no link can bring. */
@customElement('bb-rounds')
export class BbRounds extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @consume({ context: roundsContext }) private rounds!: Rounds;
  @consume({ context: navigationContext }) private navigation!: Navigation;

  @state() private shown = PAGE;
  /** Those removed since the list opened keep their place, so that it can be undone. */
  private readonly removed = new Set<string>();

  protected readonly heading = 'Rodadas';

  protected renderBody(): TemplateResult {
    const { navigation } = this;
    const seasons = this.rounds.all.filter((season) => !isOn(season.removed) || this.removed.has(roundId(season)));
    const showMore = (): void => {
      this.shown += PAGE;
    };
    return html`
      <div class="seasons">
        ${seasons.length === 0 ? EMPTY : html`<ol role="list">${repeat(seasons.slice(0, this.shown), roundId, (key) => this.renderSeason(this.rounds.season(key), key.updatedAt))}</ol>`}
        ${seasons.length > this.shown ? html`<button class="quiet" @click=${showMore}>Mostrar mais antigas</button>` : nothing}
      </div>
      <div class="buttons">
        <button class="primary" @click=${() => openDialog('bb-new-round')}>Nova rodada</button>
        <button @click=${() => navigation.pasteLink()}>Colar link</button>
        ${fileButton('Abrir replay', (file) => navigation.openSharedFile(file))}
      </div>
    `;
  }

  protected override updated(): void {
    this.screens.restoreFocus();
  }

  private renderSeason(season: SeasonView, updatedAt: number): TemplateResult {
    const round = roundOf(season);
    const name = roundName(round.key.seed);
    const isRemoved = isOn(season.record.removed);
    const rows = showsSeason(season) ? season.standings : round.leaderboard;
    const own = ownRowOf<(typeof rows)[number]>(rows);
    const isAwaited = showsSeason(season) && !season.isOver && !ownRowOf(round.leaderboard);
    const mark = hasUnsent(season) ? 'Falta mandar' : isAwaited && 'Sua vez';
    const toggle = (): void => {
      this.removed.add(roundId(season.record));
      this.rounds.setRemoved(season, !isRemoved);
    };
    return html`
      <li translate="no">
        ${
          isRemoved
            ? html`<p role="status">${name} saiu da lista.</p>`
            : html`
              <button class="season" @click=${() => this.navigation.openRound(round.key)}>
                ${own && rows.length > 1 ? placeBadge(own) : html`<span class="place" aria-hidden="true">${own ? '–' : '?'}</span>`}
                <b>${name}</b>
                <small>${summaryOf(season)}</small>
                <time>${formatDay(updatedAt)}</time>
                ${mark ? html`<mark>${mark}</mark>` : nothing}
              </button>`
        }
        <button class=${isRemoved ? 'undo' : 'icon quiet'} aria-label=${isRemoved ? nothing : `Remover ${name}`} @click=${toggle}>${isRemoved ? 'Desfazer' : BIN}</button>
      </li>
    `;
  }
}

const BIN = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13" /></svg>`;
const EMPTY = html`
  <p class="empty">
    <b>Jogue com a sua turma</b>
    Numa rodada, todo mundo recebe as mesmas peças. Jogue, mande o link e veja quem faz mais. Cinco rodadas formam uma
    temporada.
  </p>
`;

declare global {
  interface HTMLElementTagNameMap {
    'bb-rounds': BbRounds;
  }
}
