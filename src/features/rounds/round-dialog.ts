import { consume } from '@lit/context';
import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import { roundId } from '../../model/round.ts';
import { isStarted, type SavedGame } from '../../model/saved-game.ts';
import type { RoundKey } from '../../replay/run.ts';
import type { Rounds, RoundView } from '../../service/rounds.ts';
import { navigationContext, roundsContext } from '../../ui/contexts.ts';
import { MenuDialog } from '../../ui/dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { sendLabel } from '../../ui/text.ts';
import styles from './round-dialog.css?inline';

/** A dialog about one round, which follows its table and can start or send it. */
export abstract class RoundDialog extends MenuDialog {
  static override styles: CSSResultGroup = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) key!: RoundKey;

  @consume({ context: roundsContext }) protected rounds!: Rounds;
  @consume({ context: navigationContext }) protected navigation!: Navigation;

  protected get view(): RoundView {
    return this.rounds.view(this.key);
  }

  /** Tapping the link in the chat again is how many will come back to their attempt. */
  protected get unfinishedAttempt(): SavedGame | undefined {
    const { current: saved, waiting } = this.service;
    const isInRound = ({ round }: SavedGame): boolean => !!round && roundId(round) === roundId(this.key);
    return [saved, ...waiting].find((other) => isInRound(other) && isStarted(other) && !other.game.over);
  }

  protected renderPlayButtons(label = 'Jogar as mesmas peças'): TemplateResult {
    const attempt = this.unfinishedAttempt;
    return html`
      ${attempt ? html`<button class="primary" @click=${() => this.playOn(attempt)}>Continuar a tentativa</button>` : nothing}
      <button class=${attempt ? '' : 'primary'} aria-describedby="standing" @click=${this.play} .textContent=${label}></button>
    `;
  }

  protected renderSendButton(): TemplateResult {
    const send = (): void => this.navigation.sendRound(this.key);
    return html`<button @click=${send} .textContent=${sendLabel(this.view.table)}></button>`;
  }

  private play(): void {
    this.screens.closeAll();
    this.rounds.play(this.key);
  }

  private playOn({ id }: SavedGame): void {
    const { screens, service } = this;
    screens.closeAll();
    if (service.current.id !== id) service.switchTo(id);
    if (service.current.id === id) service.resume();
  }
}
