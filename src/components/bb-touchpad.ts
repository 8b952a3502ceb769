import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { listenToButtons } from '../input/touch-buttons.ts';
import styles from './bb-touchpad.css?inline';
import { select } from './selection.ts';
import { controls, preferences, service } from './shared.ts';
import { controlStyles } from './styles/controls.ts';

/** U+FE0E asks for the plain glyph; iOS would otherwise draw this arrow as an emoji. */
const DROP_ARROW = '⬇\uFE0E';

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
        <button data-action="left" aria-label="Mover para a esquerda">←</button>
        <button data-action="turn" aria-label="Girar">↻</button>
        <button data-action="right" aria-label="Mover para a direita">→</button>
        <button data-action="softDrop" aria-label="Acelerar a queda">↓</button>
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
