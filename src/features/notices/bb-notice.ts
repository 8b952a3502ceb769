import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { now } from '../../service/clock.ts';
import type { App } from '../../ui/app.ts';
import { closeButton } from '../../ui/close-button.ts';
import { controlStyles } from '../../ui/control-styles.ts';
import { select, whileConnected } from '../../ui/selection.ts';
import styles from './bb-notice.css?inline';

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

  private readonly text = select(this, this.app.notices, () => this.app.notices.value.at(-1));
  private readonly running = select(this, this.app.service, () => this.app.service.running);
  private readonly overlayIsUp = select(this, this.app.service, () =>
    ['paused', 'ended'].includes(this.app.service.phase),
  );
  private readonly offersUndo = select(
    this,
    this.app.service,
    () => this.app.service.running && !!this.app.service.undoable,
  );
  private expiry = Number.POSITIVE_INFINITY;
  private readOnOverlay: string | undefined;

  constructor(private readonly app: App) {
    super();
    whileConnected(this, () =>
      this.app.service.subscribe(() => this.app.service.running && now() > this.expiry && this.dismiss()),
    );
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
      return html`<p><span>Partida reiniciada.</span><button @click=${() => this.app.service.undoRestart()}>Desfazer</button></p>`;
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
    this.app.notices.set(this.app.notices.value.slice(0, -1));
  }
}

customElements.define('bb-notice', BbNotice);
