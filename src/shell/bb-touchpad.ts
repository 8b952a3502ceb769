import { html, type TemplateResult } from 'lit';
import type { Action } from '../model/bindings.ts';
import type { App } from '../ui/app.ts';
import { ShellElement } from './shell-element.ts';
import { NO_TEXTS, type Texts, textsOf } from './texts.ts';

type TouchpadState = Pick<Texts, 'pause'>;

export const FIRST_TOUCHPAD: TouchpadState = NO_TEXTS;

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

export function touchpadView({ pause }: TouchpadState): TemplateResult {
  return html`
    <div role="group" aria-label="Controles de toque">
      ${arrowButton('left', 'Mover para a esquerda', '←')}
      ${arrowButton('turn', 'Girar', '↻')}
      ${arrowButton('right', 'Mover para a direita', '→')}
      ${arrowButton('softDrop', 'Acelerar a queda', '↓')}
      <button data-action="hardDrop" aria-label="Soltar" class="primary">${DROP_ARROW} Soltar</button>
      <button data-action="pause" data-text="pause" .textContent=${pause}></button>
    </div>
  `;
}

/** The touch buttons. The page's stylesheet arranges them as the settings say. */
export class BbTouchpad extends ShellElement<TouchpadState> {
  protected override readonly prerendered = FIRST_TOUCHPAD;
  protected readonly view = touchpadView;

  protected stateOf(app: App): TouchpadState {
    return { pause: textsOf(app).pause };
  }
}
