import { html, type TemplateResult } from 'lit';
import type { App } from '../../ui/app.ts';
import { folded } from '../../ui/fields.ts';
import { showMessage } from '../../ui/message-dialog.ts';

const IOS_STEPS = html`
  <ol>
    <li>Toque em <b>Compartilhar</b>, o quadrado com uma seta para cima. Ele pode estar no menu <b>⋯</b>.</li>
    <li>Escolha <b>Adicionar à Tela de Início</b>.</li>
    <li>Deixe <b>Abrir como App Web</b> ligado, se aparecer, e toque em <b>Adicionar</b>.</li>
  </ol>
  <small>O jogo instalado não vê o que está salvo no navegador. Para levar seus recordes, exporte um backup em Ajustes e importe lá.</small>
`;

/** What "Instalar" does. */
export function show(app: App): void {
  if (app.installer.value === 'prompt') app.installer.prompt();
  else showMessage(app, 'Instalar', IOS_STEPS);
}

/** Its part of "Ajustes". A single file cannot be installed. */
export function settingsSection(app: App): unknown {
  return import.meta.env.MODE === 'single' ? '' : folded('Como instalar', renderHelp(app));
}

function renderHelp({ installer }: App): TemplateResult {
  if (installer.value === 'manual') return IOS_STEPS;
  return html`
    <p>No menu do navegador, escolha <b>Instalar</b> ou <b>Adicionar à tela inicial</b>. No iPhone, a opção fica em <b>Compartilhar</b>.</p>
    <small>Instalado, o jogo abre pelo ícone, mesmo sem internet.</small>
  `;
}
