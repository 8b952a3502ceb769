import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fitsInMessage, whatsAppLink } from '../platform/share.ts';
import styles from './bb-send-by-hand.css?inline';
import { listenWhileConnected } from './connected.ts';
import { MenuDialog, openDialog } from './dialog.ts';
import { textToCopy } from './fields.ts';

/** For a browser that neither shares nor copies, such as those inside Android's apps: a link to WhatsApp, and the text. */
@customElement('bb-send-by-hand')
export class BbSendByHand extends MenuDialog {
  static override styles = [MenuDialog.styles, unsafeCSS(styles)];

  @property({ attribute: false }) text = '';
  @property({ attribute: false }) closed: (wasTaken: boolean) => void = () => {};

  protected readonly heading = 'Compartilhar';
  protected override readonly size = 'brief';
  private wasTaken = false;

  constructor() {
    super();
    // Not at the click: closing goes back in the history, which would cancel a link that opens in this same window.
    listenWhileConnected(this, document, 'visibilitychange', () => this.wasTaken && this.close());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closed(this.wasTaken);
  }

  protected renderBody(): TemplateResult {
    const { text } = this;
    const hasLink = fitsInMessage(text);
    return html`
      ${hasLink ? html`<a class="primary" autofocus href=${whatsAppLink(text)} target="_blank" rel="noreferrer" @click=${this.take}>Enviar pelo WhatsApp</a>` : nothing}
      ${textToCopy(hasLink ? 'Ou copie o texto e envie:' : 'Copie o texto e envie:', text, () => this.take())}
    `;
  }

  private take(): void {
    this.wasTaken = true;
  }
}

/** Says, once the player is done with it, whether they took the text to WhatsApp or copied it. */
export function sendByHand(text: string): Promise<boolean> {
  return new Promise((closed) => openDialog('bb-send-by-hand', { text, closed }));
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-send-by-hand': BbSendByHand;
  }
}
