import { computed } from '@preact/signals-core';
import { html, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { levelOf } from '../engine/rules.ts';
import { AppElement } from '../ui/app-element.ts';
import { gameName } from '../ui/brand.ts';
import { sharedStyles } from '../ui/styles.ts';
import { formatNumber } from '../ui/text.ts';
import '../ui/bb-preview.ts';
import { tap } from '../ui/action-events.ts';
import styles from './bb-sidebar.css?inline';
import { keyHelp, restartHelp } from './key-help.ts';

/** In ems, at the most: the digits and separators of a wide, bold font. */
function widthOf(text: string): number {
  return 0.7 * text.length - 0.3 * (text.split('.').length - 1);
}

/**
 * The stylesheet shrinks a figure by its `--width`, so that it fits. Text that changes is bound to `textContent`,
 * because a browser's translator replaces the nodes that Lit holds.
 */
function figure(label: string, name: string, text: string): TemplateResult {
  return html`
    <div class=${name}>
      <dt>${label}</dt>
      <dd translate="no" data-testid=${name} .style=${`--width:${widthOf(text)}`} .textContent=${text}></dd>
    </div>
  `;
}

/**
 * The title, the figures, the next piece and the help.
 *
 * @csspart section - Each of its sections.
 * @csspart help - The keyboard's help.
 * @fires bb-tap - From "Pausar" and "Reiniciar".
 */
@customElement('bb-sidebar')
export class BbSidebar extends AppElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  private readonly score = computed(() => this.service.game.score);
  private readonly lines = computed(() => this.service.game.lines);
  private readonly next = computed(() => this.service.game.dealer.next);

  protected override render(): TemplateResult {
    const phase = this.service.phase;
    return html`
      <header class="title" part="section">
        <h1 class="brand">${gameName}</h1>
        <p>encaixe, gire e limpe linhas ✦</p>
      </header>
      <dl class=${classMap({ card: true, figures: true, replay: phase === 'watching' })} part="section">
        ${figure('PONTUAÇÃO', 'score', formatNumber(this.score.value))}
        ${figure('RECORDE', 'record', formatNumber(this.service.record))}
        ${figure('linhas', 'lines', formatNumber(this.lines.value))}
        ${figure('nível', 'level', String(levelOf(this.lines.value)))}
      </dl>
      <section class="card next" part="section">
        <h2>PRÓXIMA PEÇA</h2>
        <bb-preview kind=${this.next.value}></bb-preview>
      </section>
      <div class="actions" part="section" ?hidden=${phase === 'watching'}>
        <button
          class=${phase === 'playing' ? 'primary' : ''}
          ?disabled=${phase === 'ended'}
          .textContent=${phase === 'paused' ? 'Continuar' : 'Pausar'}
          @click=${tap(this, 'pause')}
        ></button>
        <button @click=${tap(this, 'restart')}>Reiniciar</button>
      </div>
      <div class="card help" part="section help">
        <p>${keyHelp(this.preferences.value, phase)}</p>
        <p class="keys" ?hidden=${phase === 'watching'} .textContent=${restartHelp(this.preferences.value)}></p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-sidebar': BbSidebar;
  }
}
