import { consume } from '@lit/context';
import { computed } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ownPlayer, type Round } from '../../model/round.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import type { Rounds } from '../../service/rounds.ts';
import { AppElement } from '../../ui/app-element.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { sharedStyles } from '../../ui/styles.ts';

/** Opening the share sheet stores a round for the game. Until it is sent, the result behind must not change. */
function isDraftOf(saved: SavedGame, round: Round): boolean {
  const isAlone = round.players.every((player) => player === ownPlayer(round));
  const isOnlyGame = round.attempts.length === 1 && round.attempts[0]?.id === saved.id;
  return !saved.round && isAlone && isOnlyGame && round.sentScore === undefined;
}

/** What rounds add to the row of buttons on the pause and the result. */
@customElement('bb-round-buttons')
export class BbRoundButtons extends AppElement {
  static override styles = [
    sharedStyles,
    css`
      :host,
      .choices {
        display: contents;
      }

      .choices .quiet {
        padding-inline: 3px;
        font-size: var(--menu-font-size);
      }
    `,
  ];

  @consume({ context: navigationContext }) private navigation!: Navigation;
  @consume({ context: roundsContext }) private rounds!: Rounds;

  private readonly saved = computed(() => this.service.current);

  protected override render(): TemplateResult {
    const { navigation } = this;
    const saved = this.saved.value;
    const hasRounds = this.rounds.all.some((round) => !isDraftOf(saved, round));
    // An app installed on iOS is never handed a link.
    const offersPaste = !saved.game.over && 'standalone' in navigator && !!navigator.standalone;
    return html`
      <div class="choices">
        ${hasRounds ? html`<button class="quiet" @click=${() => navigation.openRounds()}>Rodadas</button>` : nothing}
        ${offersPaste ? html`<button class="quiet" @click=${() => navigation.pasteLink()}>Colar link</button>` : nothing}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-buttons': BbRoundButtons;
  }
}
