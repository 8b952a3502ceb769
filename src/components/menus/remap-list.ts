import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { state } from 'lit/decorators.js';
import { ACTIONS, type Action } from '../../model/bindings.ts';
import { select } from '../selection.ts';
import { preferences } from '../shared.ts';
import { menuStyles } from './menu-dialog.ts';
import styles from './remap-list.css?inline';

/** A list of the actions, where one at a time can wait for a press. Keys and pads each fill in the rest. */
export abstract class RemapList extends LitElement {
  static override styles = [menuStyles, unsafeCSS(styles)];

  protected readonly settings = select(this, preferences, () => preferences.value);
  @state() protected waitingFor: Action | undefined;
  /** Shown in the row that it is about, where the player is looking. */
  @state() private message: { action: Action; text: string } | undefined;
  private waiting: AbortController | undefined;

  protected abstract renderRow(action: Action): TemplateResult;
  /** Listens for the press until `signal` aborts. */
  protected abstract listen(action: Action, signal: AbortSignal): void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWaiting();
  }

  protected renderRows(): TemplateResult {
    const row = (action: Action): TemplateResult => html`
      <li>
        <div class="line">${this.renderRow(action)}</div>
        <p class="status" role="status" .textContent=${this.message?.action === action ? this.message.text : ''}></p>
      </li>
    `;
    return html`<ul @focusout=${this.stopWaiting}>${ACTIONS.map(row)}</ul>`;
  }

  /** Asking again for the same action gives up. */
  protected toggleWaiting(action: Action, prompt: string): void {
    const wasWaiting = this.waitingFor === action;
    this.stopWaiting();
    if (wasWaiting) return;
    this.waiting = new AbortController();
    this.waitingFor = action;
    this.say(action, prompt);
    this.listen(action, this.waiting.signal);
  }

  protected stopWaiting(): void {
    if (this.waitingFor) this.message = undefined;
    this.waiting?.abort();
    this.waitingFor = undefined;
  }

  protected say(action: Action, text: string): void {
    this.message = { action, text };
  }
}
