import { html, type TemplateResult } from 'lit';
import { installer } from '../shared.ts';
import { showMessage } from './bb-message.ts';

const IOS_STEPS = html`
  <ol>
    <li>Toque em <b>Compartilhar</b>, o quadrado com uma seta para cima. Ele pode estar no menu <b>⋯</b>.</li>
    <li>Escolha <b>Adicionar à Tela de Início</b>.</li>
    <li>Deixe <b>Abrir como App Web</b> ligado, se aparecer, e toque em <b>Adicionar</b>.</li>
  </ol>
  <small>O jogo instalado não vê o que está salvo no navegador. Para levar seus recordes, exporte um backup em Ajustes e importe lá.</small>
`;

export function showInstallHelp(): void {
  showMessage('Instalar', IOS_STEPS);
}

export function renderInstallHelp(): TemplateResult {
  if (installer.value === 'manual') return IOS_STEPS;
  return html`
    <p>No menu do navegador, escolha <b>Instalar</b> ou <b>Adicionar à tela inicial</b>. No iPhone, a opção fica em <b>Compartilhar</b>.</p>
    <small>Instalado, o jogo abre pelo ícone, mesmo sem internet.</small>
  `;
}
