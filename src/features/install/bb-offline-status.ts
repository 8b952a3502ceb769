import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OfflineState } from '../../platform/offline-status.ts';
import { offlineContext } from '../../ui/contexts.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { select } from '../../ui/select.ts';

const STATES: Readonly<Record<OfflineState, string>> = {
  checking: 'Verificando se o jogo abre sem internet…',
  ready: 'Aqui, o jogo já foi baixado e abre sem internet.',
  missing:
    'O jogo ainda não abre sem internet: falta baixar uma parte. Deixe-o aberto, com sinal, que ele termina sozinho.',
  unsupported: 'Neste navegador, ou neste endereço, o jogo só abre com internet.',
};
const UPDATE = ' Há uma versão nova: toque em “Atualizar”, na pausa. Sua partida continua de onde parou.';

/** Says, as it changes, whether the game would open with no signal. */
@customElement('bb-offline-status')
export class BbOfflineStatus extends LitElement {
  static override styles = [menuStyles, css`small { margin-bottom: 8px; }`];

  private readonly state = select(this, offlineContext, ({ state }) => state);
  private readonly hasUpdate = select(this, offlineContext, ({ applyUpdate }) => !!applyUpdate);

  protected override render(): TemplateResult {
    return html`<small role="status" .textContent=${STATES[this.state()] + (this.hasUpdate() ? UPDATE : '')}></small>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-offline-status': BbOfflineStatus;
  }
}
