import { html, type TemplateResult } from 'lit';
import type { Phase } from '../service/events.ts';
import type { App } from '../ui/app.ts';
import { gameName } from '../ui/brand.ts';
import { keyHelp } from './key-help.ts';
import { ShellElement } from './shell-element.ts';
import { NO_TEXTS, type Texts, textsOf } from './texts.ts';

interface SidebarState extends Texts {
  readonly phase: Phase;
  /** Empty while the usual words are true. */
  readonly help: string;
}

export const FIRST_SIDEBAR: SidebarState = { ...NO_TEXTS, phase: 'playing', help: '' };

const USUAL_HELP = html`Teclado: ← → mover · ↑ girar · <span>↓ acelerar</span> · <span>espaço soltar</span> · <span>P pausar</span>`;

export function sidebarView(state: SidebarState): TemplateResult {
  const figure = (label: string, id: keyof Texts): TemplateResult =>
    html`<div class=${id}><dt>${label}</dt><dd translate="no" data-testid=${id} data-text=${id} ?data-long=${state[id].length > 6} .textContent=${state[id]}></dd></div>`;
  return html`
    <header class="title">
      <h1 class="brand">${gameName}</h1>
      <p>encaixe, gire e limpe linhas ✦</p>
    </header>
    <dl class="card figures">
      ${figure('PONTUAÇÃO', 'score')}${figure('RECORDE', 'record')}${figure('linhas', 'lines')}${figure('nível', 'level')}
    </dl>
    <section class="card next">
      <h2>PRÓXIMA PEÇA</h2>
      <bb-preview><canvas width="0" height="0" data-next-piece></canvas></bb-preview>
    </section>
    <div class="actions" ?hidden=${state.phase === 'watching'}>
      <button class="primary" ?disabled=${state.phase === 'ended'} data-tap="pause" data-text="pause" .textContent=${state.pause}></button>
      <button data-tap="restart">Reiniciar</button>
    </div>
    <p class="card help">${state.help ? html`<span .textContent=${state.help}></span>` : USUAL_HELP}</p>
  `;
}

/** Title, figures, next piece and help. It has no box of its own: the page's grid places each part. */
export class BbSidebar extends ShellElement<SidebarState> {
  protected override readonly prerendered = FIRST_SIDEBAR;
  protected readonly view = sidebarView;

  protected stateOf(app: App): SidebarState {
    const { phase } = app.service;
    const settings = app.preferences.value;
    return { ...textsOf(app), phase, help: keyHelp(settings, phase) };
  }
}
