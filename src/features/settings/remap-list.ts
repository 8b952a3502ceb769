import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { state } from 'lit/decorators.js';
import type { Screen } from '../../input/screen.ts';
import { ACTIONS, type Action } from '../../model/bindings.ts';
import type { App } from '../../ui/app.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { select } from '../../ui/selection.ts';
import styles from './remap-list.css?inline';

/** A list of the actions, where one at a time can wait for a press. Keys and pads each fill in the rest. */
export abstract class RemapList extends LitElement {
  static override styles = [menuStyles, unsafeCSS(styles)];

  protected readonly settings = select(this, this.app.preferences, () => this.app.preferences.value);
  @state() protected waitingFor: Action | undefined;
  /** Shown in the row that it is about, where the player is looking. */
  @state() private message: { action: Action; text: string } | undefined;
  private waiting: Screen | undefined;

  constructor(protected readonly app: App) {
    super();
  }

  protected abstract renderRow(action: Action): TemplateResult;
  /** How the screen that waits takes its press. */
  protected abstract listen(action: Action): Pick<Screen, 'key' | 'pad' | 'closed'>;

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
    const listening = this.listen(action);
    const closed = (): void => {
      listening.closed?.();
      this.message = this.waitingFor = undefined;
    };
    this.waiting = { name: 'remapping', menu: this, modal: true, ...listening, closed };
    this.app.screens.open(this.waiting);
    this.waitingFor = action;
    this.say(action, prompt);
  }

  protected stopWaiting(): void {
    if (this.waiting) this.app.screens.close(this.waiting);
  }

  protected say(action: Action, text: string): void {
    this.message = { action, text };
  }
}
