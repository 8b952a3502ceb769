import { css, html, LitElement, type TemplateResult } from 'lit';
import type { OfflineState } from '../../platform/offline-copy.ts';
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
    select(this, app.offline, () => app.offline.value);
    select(this, app.acceptUpdate, () => app.acceptUpdate.value);
  }

  protected override render(): TemplateResult {
    const { offline, acceptUpdate } = this.app;
    return html`<small role="status" .textContent=${STATES[offline.value] + (acceptUpdate.value ? UPDATE : '')}></small>`;
  }
}

customElements.define('bb-offline-status', BbOfflineStatus);
