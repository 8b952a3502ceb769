import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SavedGame } from '../model/saved-game.ts';
import { AppElement } from './app-element.ts';
import styles from './bb-notice.css?inline';
import { closeButton } from './buttons.ts';
import { listenWhileConnected } from './connected.ts';
import { keyName } from './key-names.ts';
import { UNSAVED } from './notices.ts';
import { sharedStyles } from './styles.ts';
import { countOf } from './text.ts';

/** What the cards beside the score can hold. A longer message waits for the pause or the result. */
const LONGEST_IN_PLAY = 64;

/** Time to read a message out of the corner of an eye. */
function readingMs(text: string): number {
  return 2500 + 60 * text.length;
}

/** The newest message, which leaves once there has been time to read it, or the offer to undo a restart. */
@customElement('bb-notice')
export class BbNotice extends AppElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  /** Whoever is on top shows the notices: the game in play, its overlay or a dialog. */
  @property() place: 'play' | 'overlay' | 'dialog' = 'play';

  private timed: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    listenWhileConnected(this, document, 'visibilitychange', () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.timed = undefined;
  }

  private get message(): string | undefined {
    const fitting = this.services.notices.value.filter(
      (text) => this.place !== 'play' || text.length <= LONGEST_IN_PLAY,
    );
    return (this.service.phase === 'playing' ? this.service.undoable : undefined) ? undefined : fitting.at(-1);
  }

  protected override render(): TemplateResult {
    const { message } = this;
    const undoable = this.service.phase === 'playing' ? this.service.undoable : undefined;
    const { place } = this;
    const warns = place === 'overlay' && this.services.notices.isUnsaved.value;
    return html`
      <div role="status" class=${undoable ? `${place} undo` : place}>
        ${undoable ? this.renderUndo(undoable) : nothing}
        ${message && !(warns && message === UNSAVED) ? this.renderMessage(message) : nothing}
        ${warns ? html`<p class="lasting"><span>${UNSAVED}</span></p>` : nothing}
      </div>
    `;
  }

  /** Reading time counts only while the message can be seen. */
  protected override updated(): void {
    const message = document.hidden || !this.isConnected ? undefined : this.message;
    if (message === this.timed) return;
    this.timed = message;
    clearTimeout(this.timer);
    if (message) this.timer = setTimeout(() => this.services.notices.dismiss(message), readingMs(message));
  }

  private renderMessage(message: string): TemplateResult {
    return html`<p><span .textContent=${message}></span>${closeButton('Fechar aviso', () => this.services.notices.dismiss(message))}</p>`;
  }

  private renderUndo({ game }: SavedGame): TemplateResult {
    const settings = this.preferences.value;
    const [key] = settings.keys.restart;
    return html`
      <p>
        <span>
          <b>Partida reiniciada<span class="keys" .textContent=${key ? ` (${keyName(settings, key)})` : ''}></span>.</b>
          <span .textContent=${`Tinha ${countOf(game.score, 'ponto')}.`}></span>
        </span>
        <button data-undo aria-keyshortcuts="Control+Z" @click=${() => this.service.undoRestart()}>
          <svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d="M9 4L4 9l5 5M4 9h10a5 5 0 010 11h-3" /></svg>
          <span>Desfazer</span>
          <small class="keys" aria-hidden="true">Ctrl+Z</small>
        </button>
      </p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-notice': BbNotice;
  }
}
