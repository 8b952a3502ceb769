import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { now } from '../service/clock.ts';
import styles from './bb-notice.css?inline';
import { closeButton } from './close-button.ts';
import { select, whileConnected } from './selection.ts';
import { isOverlayUp, notices, service } from './shared.ts';
import { controlStyles } from './styles/controls.ts';

/** Time to read a message out of the corner of an eye. */
function readingMs(text: string): number {
  return 2500 + 60 * text.length;
}

/**
 * The newest message, or the offer to undo a restart. A message leaves by itself only while the game runs, riding on
 * its events; on the overlay it stays until that goes. So it needs no timer, and is never missed.
 */
export class BbNotice extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  private readonly text = select(this, notices, () => notices.value.at(-1));
  private readonly running = select(this, service, () => service.running);
  private readonly overlayIsUp = select(this, service, isOverlayUp);
  private readonly offersUndo = select(this, service, () => service.running && !!service.undoable);
  private expiry = Number.POSITIVE_INFINITY;
  private readOnOverlay: string | undefined;

  constructor() {
    super();
    whileConnected(this, () => service.subscribe(() => service.running && now() > this.expiry && this.dismiss()));
  }

  protected override render(): TemplateResult {
    return html`<div role="status" class=${this.overlayIsUp() ? 'over-overlay' : ''}>${this.renderMessage()}</div>`;
  }

  protected override updated(): void {
    const text = this.text();
    if (text && text === this.readOnOverlay && !this.overlayIsUp()) this.dismiss();
    this.readOnOverlay = this.overlayIsUp() ? text : undefined;
    this.expiry = text && this.running() && !this.offersUndo() ? now() + readingMs(text) : Number.POSITIVE_INFINITY;
  }

  private renderMessage(): unknown {
    if (this.offersUndo()) {
      return html`<p><span>Partida reiniciada.</span><button @click=${() => service.undoRestart()}>Desfazer</button></p>`;
    }
    if (!this.text()) return nothing;
    return html`
      <p>
        <span>${this.text()}</span>
        ${closeButton('Fechar aviso', () => this.dismiss())}
      </p>
    `;
  }

  private dismiss(): void {
    this.expiry = Number.POSITIVE_INFINITY;
    notices.set(notices.value.slice(0, -1));
  }
}

customElements.define('bb-notice', BbNotice);
