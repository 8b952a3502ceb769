import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { listenToButtons } from '../input/touch-buttons.ts';
import type { Action } from '../model/bindings.ts';
import styles from './bb-touchpad.css?inline';
import { select } from './selection.ts';
import { controls, preferences, service } from './shared.ts';
import { controlStyles } from './styles/controls.ts';

/** U+FE0E asks for the plain glyph; iOS would otherwise draw this arrow as an emoji. */
const DROP_ARROW = '⬇\uFE0E';

/** Drawn, because system fonts have these four in different sizes and weights, or not at all. */
const ARROWS = {
  '←': 'M20 12H4m7-7l-7 7 7 7',
  '↻': 'M20 14a8 8 0 11-2-8l2 2m0-5v5h-5',
  '→': 'M4 12h16m-7-7l7 7-7 7',
  '↓': 'M12 4v16m-7-7l7 7 7-7',
};

function arrowButton(action: Action, name: string, arrow: keyof typeof ARROWS): TemplateResult {
  return html`
    <button class="icon" data-action=${action} aria-label=${name}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><desc>${arrow}</desc><path d=${ARROWS[arrow]} /></svg>
    </button>
  `;
}

export class BbTouchpad extends LitElement {
  static override styles = [controlStyles, unsafeCSS(styles)];

  private readonly paused = select(this, service, () => service.phase === 'paused');
  private readonly arrangement = select(this, preferences, () => {
    const { touch, buttonOrder } = preferences.value;
    return touch === 'gestures' ? touch : buttonOrder;
  });

  protected override render(): TemplateResult {
    const pause = this.paused() ? 'Continuar' : 'Pausar';
    return html`
      <div class=${this.arrangement()} role="group" aria-label="Controles de toque">
        ${arrowButton('left', 'Mover para a esquerda', '←')}
        ${arrowButton('turn', 'Girar', '↻')}
        ${arrowButton('right', 'Mover para a direita', '→')}
        ${arrowButton('softDrop', 'Acelerar a queda', '↓')}
        <button data-action="hardDrop" aria-label="Soltar" class="primary">${DROP_ARROW} Soltar</button>
        <button data-action="pause" aria-label=${pause}>${this.paused() ? pause : `Ⅱ ${pause}`}</button>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    listenToButtons(this.renderRoot.querySelector('div') as HTMLElement, controls);
  }
}

customElements.define('bb-touchpad', BbTouchpad);
