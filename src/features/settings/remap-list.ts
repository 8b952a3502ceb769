import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { state } from 'lit/decorators.js';
import { hasSameControls, resetAction } from '../../input/remap.ts';
import type { Screen } from '../../input/screen.ts';
import { ACTIONS, type Action, type Bindings } from '../../model/bindings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { ACTION_NAMES } from './control-names.ts';
import styles from './remap-list.css?inline';

export interface RemapWords {
  /** On the button that waits for a press, and before the action's name in its label. */
  readonly ask: string;
  readonly askFor: string;
  readonly prompt: string;
  /** What an action is left "sem". */
  readonly control: string;
}

/** A list of the actions, where one at a time can wait for a press. Keys and pads each fill in the rest. */
export abstract class RemapList extends AppElement {
  static override styles = [menuStyles, unsafeCSS(styles)];

  @state() protected waitingFor: Action | undefined;
  /** Shown in the row that it is about, where the player is looking. */
  @state() private message: { action: Action; text: string } | undefined;
  private waiting: Screen | undefined;

  protected abstract readonly words: RemapWords;
  protected abstract get bindings(): Bindings;
  protected abstract get defaults(): Bindings;
  protected abstract save(bindings: Bindings): void;
  protected abstract nameOf(control: string): string;
  protected abstract takeAway(action: Action, control: string): void;
  /** How the screen that waits takes its press. */
  protected abstract listen(action: Action): Pick<Screen, 'key' | 'pad' | 'closed'>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWaiting();
  }

  /** What a row holds only while it waits. */
  protected renderWaiting(_action: Action): unknown {
    return nothing;
  }

  protected renderRows(): TemplateResult {
    return html`<ul @focusout=${this.stopIfRowIsLeft}>${ACTIONS.map((action) => this.renderRow(action))}</ul>`;
  }

  /** Saves, and says what became of every other action that this changes. `from` introduces each one's name. */
  protected change(action: Action, bindings: Bindings, done: string, from = 'Isso muda'): void {
    const others = ACTIONS.filter((other) => other !== action && !hasSameControls(this.bindings, bindings, other));
    const fateOf = (other: Action): string => {
      const names = bindings[other].map((control) => this.nameOf(control)).join(', ');
      return `${from} “${ACTION_NAMES[other]}”, que ${names ? `fica com ${names}` : `ficou sem ${this.words.control}`}.`;
    };
    this.save(bindings);
    this.stopWaiting();
    this.say(action, [done, ...others.map(fateOf)].join(' '));
  }

  protected stopWaiting(): void {
    if (this.waiting) this.screens.close(this.waiting);
  }

  protected say(action: Action, text: string): void {
    this.message = { action, text };
  }

  private renderRow(action: Action): TemplateResult {
    const { bindings, defaults, words } = this;
    const name = ACTION_NAMES[action];
    const isWaiting = this.waitingFor === action;
    // These buttons go when pressed, and the focus must not go with them.
    const leaving = (act: () => void) => (event: Event) => {
      (event.target as Element).closest('li')?.querySelector('button')?.focus();
      act();
    };
    const chip = (control: string): TemplateResult =>
      html`<button class="key" translate="no" aria-label="Tirar ${this.nameOf(control)} de ${name}" @click=${leaving(() => this.takeAway(action, control))}>${this.nameOf(control)}<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d="M7 7l10 10m0-10L7 17" /></svg></button>`;
    const reset = (): void => this.change(action, resetAction(bindings, action, defaults), 'Voltou ao padrão.');
    return html`
      <li>
        <div class="line">
          <span>${name}</span>
          <button class=${isWaiting ? 'primary' : ''} aria-label="${words.askFor} ${name}" aria-pressed=${isWaiting} @click=${() => this.toggleWaiting(action)}>${words.ask}</button>
        </div>
        <div class="controls">
          ${bindings[action].map(chip)}
          ${bindings[action].length > 0 ? nothing : html`<small>Sem ${words.control}</small>`}
          ${hasSameControls(bindings, defaults, action) ? nothing : html`<button class="quiet" aria-label="Padrão de ${name}" @click=${leaving(reset)}>Padrão</button>`}
        </div>
        ${isWaiting ? this.renderWaiting(action) : nothing}
        <p class="status" role="status" .textContent=${this.message?.action === action ? this.message.text : ''}></p>
      </li>
    `;
  }

  private stopIfRowIsLeft({ target, relatedTarget }: FocusEvent): void {
    const [from, to] = [target, relatedTarget] as (Element | null)[];
    const isWithinRow =
      to?.closest('li') === from?.closest('li') && [from, to].some((end) => end?.matches('bb-key-focus'));
    if (!isWithinRow) this.stopWaiting();
  }

  /** Asking again for the same action gives up. */
  private toggleWaiting(action: Action): void {
    const wasWaiting = this.waitingFor === action;
    this.stopWaiting();
    if (wasWaiting) return;
    const listening = this.listen(action);
    const closed = (): void => {
      listening.closed?.();
      this.message = this.waitingFor = undefined;
    };
    this.waiting = { name: 'remapping', menu: this, modal: true, ...listening, closed };
    this.screens.open(this.waiting);
    this.waitingFor = action;
    this.say(action, this.words.prompt);
  }
}
