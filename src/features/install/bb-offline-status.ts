import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OfflineState } from '../../platform/offline-status.ts';
import { AppElement } from '../../ui/app-element.ts';
import { menuStyles } from '../../ui/dialog.ts';

const STATES: Readonly<Record<OfflineState, string>> = {
  checking: 'Verificando se o jogo abre sem internet…',
  ready: 'Aqui, o jogo já foi baixado e abre sem internet.',
  missing:
    'O jogo ainda não abre sem internet: falta baixar uma parte. Deixe-o aberto, com sinal, que ele tenta de novo. Se demorar, feche o navegador e abra outra vez.',
  unsupported: 'Neste navegador, ou neste endereço, o jogo só abre com internet.',
};
const UPDATE = ' Há uma versão nova: toque em “Atualizar”, na pausa. Sua partida continua de onde parou.';

/** Says, as it changes, whether the game would open with no signal. */
@customElement('bb-offline-status')
export class BbOfflineStatus extends AppElement {
  static override styles = [menuStyles, css`small { margin-bottom: 8px; }`];

  protected override render(): TemplateResult {
    return html`<small role="status" .textContent=${STATES[this.services.offline.state.value] + (this.services.offline.applyUpdate.value ? UPDATE : '')}></small>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-offline-status': BbOfflineStatus;
  }
}
