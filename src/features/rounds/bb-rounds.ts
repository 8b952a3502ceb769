import { consume } from '@lit/context';
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Round, roundId } from '../../model/round.ts';
import { roundName } from '../../model/round-name.ts';
import { hasUnsentBest, ownRowOf } from '../../model/table.ts';
import type { Rounds } from '../../service/rounds.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog, openDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { formatDay } from '../../ui/time-text.ts';
import './bb-round.ts';
import styles from './bb-rounds.css?inline';
import { placeBadge } from './place-badge.ts';
import { summaryOf } from './sentences.ts';

const LISTED_ROUNDS = 50;

/** The list of the latest rounds. */
@customElement('bb-rounds')
export class BbRounds extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @consume({ context: roundsContext }) private rounds!: Rounds;
  @consume({ context: navigationContext }) private navigation!: Navigation;

  protected readonly heading = 'Rodadas';

  protected renderBody(): TemplateResult {
    return html`
      <ol role="list">${repeat(this.rounds.all.slice(0, LISTED_ROUNDS), roundId, (round) => this.renderRound(round))}</ol>
      <button class="quiet" @click=${() => this.navigation.pasteLink()}>Colar link</button>
    `;
  }

  private renderRound(round: Round): TemplateResult {
    const { table } = this.rounds.view(round);
    const own = ownRowOf(table);
    return html`
      <li>
        <button translate="no" @click=${() => openDialog('bb-round', { key: round })}>
          ${own && table.length > 1 ? placeBadge(own.place) : html`<span class="place" aria-hidden="true">${own ? '–' : '?'}</span>`}
          <b>${roundName(round.seed)}</b>
          <small>${summaryOf(round, table)}</small>
          <time>${formatDay(round.updatedAt)}</time>
          ${hasUnsentBest(round, table) ? html`<mark>Falta mandar</mark>` : nothing}
        </button>
      </li>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-rounds': BbRounds;
  }
}
