import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Installer, InstallRoute } from '../../platform/install.ts';
import { AppElement } from '../../ui/app-element.ts';
import { menuStyles } from '../../ui/dialog.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import './bb-offline-status.ts';
import './bb-open-in-safari.ts';

// An installed iOS app shares neither the storage nor the cache of the browser that installed it.
const IOS_STEPS = html`
  <ol>
    <li>Toque em <b>Compartilhar</b>, o quadrado com uma seta para cima. Ele pode estar no menu <b>⋯</b>.</li>
    <li>Escolha <b>Adicionar à Tela de Início</b>.</li>
    <li>Deixe <b>Abrir como App Web</b> ligado, se aparecer, e toque em <b>Adicionar</b>.</li>
    <li>Abra o jogo pelo ícone <b>uma vez com internet</b>, até a pausa dizer “Funciona sem internet”.</li>
  </ol>
  <small>O jogo instalado não vê o que está salvo no navegador. Para levar seus recordes, exporte um backup em Ajustes e importe lá.</small>
`;

const MENU_STEPS = html`
  <p>No menu do navegador, escolha <b>Instalar</b> ou <b>Adicionar à tela inicial</b>.</p>
  <small>Se o jogo abriu dentro de outro app, escolha antes “Abrir no navegador”.</small>
`;

function stepsFor(route: InstallRoute): TemplateResult {
  if (route !== 'ios') return MENU_STEPS;
  // The browser inside another app, such as Instagram, cannot install. It is known by having no service workers.
  const isInApp = window.isSecureContext && !navigator.serviceWorker;
  return isInApp ? html`<bb-open-in-safari></bb-open-in-safari>` : IOS_STEPS;
}

/** What "Instalar" does. */
export function install(installer: Installer): void {
  if (installer.route.value === 'prompt') void installer.prompt();
  // With no route, this is the second of two taps, and the browser is already asking.
  else if (installer.route.value) showMessage('Instalar', stepsFor(installer.route.value));
}

/** "Como instalar", in "Ajustes". */
@customElement('bb-install-help')
export class BbInstallHelp extends AppElement {
  static override styles = menuStyles;

  protected override render(): TemplateResult {
    return html`<bb-offline-status></bb-offline-status>${stepsFor(this.services.installer.route.value)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-install-help': BbInstallHelp;
  }
}
