import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { listenWhileConnected } from './connected.ts';
import { visuallyHidden } from './visually-hidden.ts';

/** Long enough for the browser to have finished a step back in the history. */
const AFTER_HISTORY_MS = 400;

/**
 * Holds the focus while every key is the game's. A screen reader keeps arrows and letters for reading the page, except
 * in an `application`. There are two, because Orca does not notice the focus entering one unless it is inside another.
 *
 * @slot - Which keys to press, in words. Orca also needs it to have some text.
 */
@customElement('bb-key-focus')
export class BbKeyFocus extends LitElement {
  static override styles = visuallyHidden;

  @property() label = '';
  @query('[aria-label]') private target!: HTMLElement | null;
  @query('#keys') private keys!: HTMLElement;

  constructor() {
    super();
    listenWhileConnected(this, window, 'popstate', () => this.focusAgain());
  }

  override focus(): void {
    // It may have been added in this same task.
    this.performUpdate();
    this.target?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`
      <div role="application">
        <div role="application" tabindex="-1" aria-label=${this.label} aria-describedby="keys">
          <p id="keys" tabindex="-1"><slot></slot></p>
        </div>
      </div>
    `;
  }

  /** Closing a dialog goes back in the history, and meanwhile Chromium may not tell a screen reader where the focus went. */
  private focusAgain(): void {
    if (!this.shadowRoot?.activeElement) return;
    this.keys.focus({ preventScroll: true });
    setTimeout(() => this.shadowRoot?.activeElement && this.focus(), AFTER_HISTORY_MS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-key-focus': BbKeyFocus;
  }
}
