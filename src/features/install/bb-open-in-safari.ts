import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { appAddress } from '../../platform/incoming-links.ts';
import { copyText } from '../../platform/share.ts';
import { menuStyles } from '../../ui/dialog.ts';

/** How to install from the browser inside another iOS app: take the link to Safari. */
@customElement('bb-open-in-safari')
export class BbOpenInSafari extends LitElement {
  static override styles = [
    menuStyles,
    css`
      textarea {
        height: 4em;
        margin-top: 10px;
      }

      small {
        margin-top: 10px;
      }
    `,
  ];

  @state() private status = '';

  protected override render(): TemplateResult {
    return html`
      <p>Dentro de outro app não dá para instalar. Copie o link, <b>abra o jogo no Safari</b> e toque em “Instalar” lá.</p>
      <textarea readonly aria-label="Link do jogo" .value=${appAddress()}></textarea>
      <div class="buttons"><button class="primary" @click=${this.copy}>Copiar link</button></div>
      <p class="status" role="status" .textContent=${this.status}></p>
      <small>O Safari não vê o que está salvo aqui. Para levar seus recordes, exporte um backup em Ajustes e importe lá.</small>
    `;
  }

  private async copy(): Promise<void> {
    this.status = (await copyText(appAddress()))
      ? 'Link copiado. É só colar no Safari.'
      : 'Este app não deixou copiar. Toque e segure no link para copiar.';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-open-in-safari': BbOpenInSafari;
  }
}
