import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { claimTouches } from '../input/touch-surface.ts';
import type { Action } from '../model/bindings.ts';
import type { Settings } from '../model/settings.ts';
import type { Phase } from '../service/events.ts';
import { emit } from './action-events.ts';
import styles from './bb-touchpad.css?inline';
import { listenWhileConnected } from './connected.ts';
import { sharedStyles } from './styles.ts';

const SIGNS = {
  '←': 'M20 12H4m7-7l-7 7 7 7',
  '↻': 'M20 14a8 8 0 11-2-8l2 2m0-5v5h-5',
  '→': 'M4 12h16m-7-7l7 7-7 7',
  '↓': 'M12 4v16m-7-7l7 7 7-7',
  '⬇': 'M12 2v13m-6-5l6 6 6-6M4 22h16',
  Ⅱ: 'M5 1v22m14-22v22',
};

/** Drawn, because system fonts have these characters in different sizes, or not at all. */
function sign(character: keyof typeof SIGNS): TemplateResult {
  return html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><desc>${character}</desc><path d=${SIGNS[character]} /></svg>`;
}

function actionAt(target: EventTarget | null | undefined): Action | undefined {
  return (target as Element | null)?.closest<HTMLElement>('[data-action]')?.dataset.action as Action | undefined;
}

function isMove(action: Action): boolean {
  return action === 'left' || action === 'right';
}

/**
 * The touch buttons. They act on press, each finger is tracked apart, and a thumb can slide between ← and →.
 *
 * @fires bb-press - A finger has come onto a button.
 * @fires bb-release - It has left.
 * @fires bb-tap - A keyboard or a screen reader has clicked a button.
 */
@customElement('bb-touchpad')
export class BbTouchpad extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(styles)];

  @property({ reflect: true }) phase: Phase = 'playing';
  @property({ reflect: true }) order: Settings['buttonOrder'] = 'standard';
  /** For those who play with gestures alone. */
  @property({ type: Boolean, reflect: true, attribute: 'pause-only' }) pauseOnly = false;
  /** For a screen on which the pause button does something else. */
  @property({ attribute: 'pause-label' }) pauseLabel: string | undefined;

  /** The action under each pointer. `:active` would follow only one finger, and not follow a slide. */
  @state() private held: ReadonlyMap<number, Action> = new Map();
  /** Pointers that came down on a move button. They may slide to the other one, and press nothing on the way. */
  private readonly sliding = new Set<number>();
  private clickComesFromPointer = false;

  constructor() {
    super();
    claimTouches(this);
    // On the window, because a mouse may be released anywhere.
    for (const type of ['pointerup', 'pointercancel'] as const) {
      listenWhileConnected(this, window, type, ({ pointerId }) => this.lift(pointerId));
    }
    listenWhileConnected(this, window, 'blur', () => {
      for (const pointerId of [...this.held.keys(), ...this.sliding]) this.lift(pointerId);
    });
  }

  protected override render(): TemplateResult {
    return html`
      <div
        class="pad"
        role="group"
        aria-label="Controles de toque"
        @pointerdown=${this.handlePointerDown}
        @pointermove=${this.handlePointerMove}
        @click=${this.handleClick}
        @keydown=${this.expectPlainClick}
        @touchend=${this.expectPlainClick}
      >
        ${this.renderButton('left', 'icon', sign('←'), 'Mover para a esquerda')}
        ${this.renderButton('turn', 'icon', sign('↻'), 'Girar')}
        ${this.renderButton('right', 'icon', sign('→'), 'Mover para a direita')}
        ${this.renderButton('softDrop', 'icon', sign('↓'), 'Acelerar a queda')}
        ${this.renderButton('hardDrop', 'primary', html`${sign('⬇')} Soltar`)}
        ${this.renderButton('pause', 'quiet', this.pauseLabel ?? html`${sign('Ⅱ')} Pausar`)}
      </div>
    `;
  }

  /** Beside a result the buttons do nothing, so the Tab key passes them by. */
  private renderButton(action: Action, style: string, content: unknown, label?: string): TemplateResult {
    return html`
      <button
        class=${classMap({ [style]: true, pressed: [...this.held.values()].includes(action) })}
        data-action=${action}
        aria-label=${label ?? nothing}
        tabindex=${this.phase === 'ended' ? -1 : 0}
      >${content}</button>
    `;
  }

  private handlePointerDown(event: PointerEvent): void {
    const action = actionAt(event.target);
    if (!action || event.button !== 0) return;
    // Leaves the focus where it is, which after a pause is the overlay.
    event.preventDefault();
    this.clickComesFromPointer = true;
    if (isMove(action)) this.sliding.add(event.pointerId);
    this.press(event.pointerId, action);
  }

  private handlePointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!this.sliding.has(pointerId)) return;
    const action = actionAt(this.shadowRoot?.elementFromPoint(clientX, clientY));
    if (!action || action === this.held.get(pointerId)) return;
    if (isMove(action)) this.press(pointerId, action);
    else this.release(pointerId);
  }

  /** A pointer has already acted, as it came down. Keyboards and screen readers click without one. */
  private handleClick({ target }: Event): void {
    const action = actionAt(target);
    if (action && !this.clickComesFromPointer) emit(this, 'bb-tap', { action });
    this.expectPlainClick();
  }

  private expectPlainClick(): void {
    this.clickComesFromPointer = false;
  }

  private press(pointerId: number, action: Action): void {
    this.held = new Map(this.held).set(pointerId, action);
    emit(this, 'bb-press', { pointerId, action });
  }

  private release(pointerId: number): void {
    if (!this.held.has(pointerId)) return;
    this.held = new Map([...this.held].filter(([other]) => other !== pointerId));
    emit(this, 'bb-release', { pointerId });
  }

  private lift(pointerId: number): void {
    this.sliding.delete(pointerId);
    this.release(pointerId);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bb-touchpad': BbTouchpad;
  }
}
