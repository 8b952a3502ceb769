import { consume } from '@lit/context';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { navigationContext, resultGuardContext, roundsContext, serviceContext } from '../../ui/contexts.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { select } from '../../ui/select.ts';
import { sharedStyles } from '../../ui/styles.ts';

/** What rounds add to the row of buttons on the pause and the result. */
@customElement('bb-round-buttons')
export class BbRoundButtons extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host,
      .choices {
        display: contents;
      }
    `,
  ];

  @consume({ context: navigationContext }) private navigation!: Navigation;

  private readonly hasRounds = select(this, roundsContext, ({ all }) => all.length > 0);
  private readonly isPaused = select(this, serviceContext, ({ match }) => !match.game.over);
  private readonly isGuarded = select(this, resultGuardContext, ({ value }) => value);

  protected override render(): TemplateResult {
    const { navigation } = this;
    // An app installed on iOS is never handed a link.
    const offersPaste = this.isPaused() && 'standalone' in navigator && !!navigator.standalone;
    return html`
      <fieldset class="choices" role="none" ?disabled=${this.isGuarded()}>
        ${this.hasRounds() ? html`<button class="quiet" @click=${() => navigation.openRounds()}>Rodadas</button>` : nothing}
        ${offersPaste ? html`<button class="quiet" @click=${() => navigation.pasteLink()}>Colar link</button>` : nothing}
      </fieldset>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-round-buttons': BbRoundButtons;
  }
}
