import { css, html, LitElement, type TemplateResult } from 'lit';
import type { OfflineState } from '../../platform/offline-status.ts';
import type { App } from '../../ui/app.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { select } from '../../ui/selection.ts';

const STATES: Readonly<Record<OfflineState, string>> = {
  checking: 'Verificando se o jogo abre sem internet…',
  ready: 'Aqui, o jogo já foi baixado e abre sem internet.',
  missing:
    'O jogo ainda não abre sem internet: falta baixar uma parte. Deixe-o aberto, com sinal, que ele termina sozinho.',
  unsupported: 'Neste navegador, ou neste endereço, o jogo só abre com internet.',
};
const UPDATE = ' Há uma versão nova: toque em “Atualizar”, na pausa. Sua partida continua de onde parou.';

/** Says, as it changes, whether the game would open with no signal. */
export class BbOfflineStatus extends LitElement {
  static override styles = [menuStyles, css`small { margin-bottom: 8px; }`];

  constructor(private readonly app: App) {
    super();
    select(this, app.offline, () => app.offline.state);
    select(this, app.offline, () => app.offline.applyUpdate);
  }

  protected override render(): TemplateResult {
    const { state, applyUpdate } = this.app.offline;
    return html`<small role="status" .textContent=${STATES[state] + (applyUpdate ? UPDATE : '')}></small>`;
  }
}

customElements.define('bb-offline-status', BbOfflineStatus);
