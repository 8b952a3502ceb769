import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { visuallyHidden } from './visually-hidden.ts';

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
  @query('[tabindex]') private target!: HTMLElement | null;

  override focus(): void {
    // It may have been added in this same task.
    this.performUpdate();
    this.target?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`
      <div role="application">
        <div role="application" tabindex="-1" aria-label=${this.label} aria-describedby="keys">
          <p id="keys"><slot></slot></p>
        </div>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-key-focus': BbKeyFocus;
  }
}
