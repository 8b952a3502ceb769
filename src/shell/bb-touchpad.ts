import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../model/bindings.ts';
import type { App } from '../ui/app.ts';
import { ShellElement } from './shell-element.ts';
import { NO_TEXTS, type Texts, textsOf } from './texts.ts';

interface TouchpadState extends Pick<Texts, 'pause'> {
  /** Beside a result the buttons do nothing, so the Tab key passes them by. */
  readonly tabIndex: 0 | -1;
}

export const FIRST_TOUCHPAD: TouchpadState = { ...NO_TEXTS, tabIndex: 0 };

const SIGNS = {
  '←': 'M20 12H4m7-7l-7 7 7 7',
  '↻': 'M20 14a8 8 0 11-2-8l2 2m0-5v5h-5',
  '→': 'M4 12h16m-7-7l7 7-7 7',
  '↓': 'M12 4v16m-7-7l7 7 7-7',
  '⬇': 'M12 2v13m-6-5l6 6 6-6M4 22h16',
  Ⅱ: 'M5 1v22m14-22v22',
};

/** The character stays in the page's text, but no font is asked for it. */
function sign(character: keyof typeof SIGNS): TemplateResult {
  return html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><desc>${character}</desc><path d=${SIGNS[character]} /></svg>`;
}

export function touchpadView({ pause, tabIndex }: TouchpadState): TemplateResult {
  const arrowButton = (action: Action, name: string, arrow: keyof typeof SIGNS): TemplateResult =>
    html`<button class="icon" data-action=${action} aria-label=${name} .tabIndex=${tabIndex}>${sign(arrow)}</button>`;
  return html`
    <div class="pad" role="group" aria-label="Controles de toque">
      ${arrowButton('left', 'Mover para a esquerda', '←')}
      ${arrowButton('turn', 'Girar', '↻')}
      ${arrowButton('right', 'Mover para a direita', '→')}
      ${arrowButton('softDrop', 'Acelerar a queda', '↓')}
      <button class="primary" data-action="hardDrop" .tabIndex=${tabIndex}>${sign('⬇')} Soltar</button>
      <button class="quiet" data-action="pause" .tabIndex=${tabIndex}>${pause === 'Continuar' ? nothing : sign('Ⅱ')} <span data-text="pause" .textContent=${pause}></span></button>
    </div>
  `;
}

/** The touch buttons. The page's stylesheet arranges them as the settings say. */
export class BbTouchpad extends ShellElement<TouchpadState> {
  protected override readonly prerendered = FIRST_TOUCHPAD;
  protected readonly view = touchpadView;

  protected stateOf(app: App): TouchpadState {
    return { pause: textsOf(app).pause, tabIndex: app.service.phase === 'ended' ? -1 : 0 };
  }
}
