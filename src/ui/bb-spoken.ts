import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { watch } from '../service/emitter.ts';
import { AppElement } from './app-element.ts';
import { whileConnected } from './connected.ts';
import { visuallyHidden } from './visually-hidden.ts';

/** A live region speaks only what is added after a screen reader has come to know it. */
const DELAY_MS = 400;

/** Has a screen reader say what a screen is about, once, wherever the focus is. */
@customElement('bb-spoken')
export class BbSpoken extends AppElement {
  static override styles = visuallyHidden;

  @property({ attribute: false }) text = '';
  @state() private said = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    whileConnected(this, () => () => clearTimeout(this.timer));
    // A dialog hides this region, and whatever it holds when it comes back would be read as news.
    whileConnected(this, () =>
      watch(
        () => this.screens.top,
        () => {
          this.said = '';
        },
      ),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('text')) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.said = this.text;
    }, DELAY_MS);
  }

  protected override render(): TemplateResult {
    return html`<div aria-live="polite" .textContent=${this.said}></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-spoken': BbSpoken;
  }
}
