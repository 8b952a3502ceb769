import { html } from 'lit';
import type { App } from '../../ui/app.ts';
import { folded } from '../../ui/fields.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import { BbOfflineStatus } from './bb-offline-status.ts';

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

function steps({ installer }: App): unknown {
  return installer.route === 'ios' ? IOS_STEPS : MENU_STEPS;
}

/** What "Instalar" does. */
export function show(app: App): void {
  if (app.installer.route === 'prompt') void app.installer.prompt();
  // With no route, this is the second of two taps, and the browser is already asking.
  else if (app.installer.route) showMessage(app, 'Instalar', steps(app));
}

/** Its part of "Ajustes". A single file cannot be installed. */
export function settingsSection(app: App): unknown {
  if (import.meta.env.MODE === 'single') return '';
  return folded('Como instalar', [new BbOfflineStatus(app), steps(app)]);
}
