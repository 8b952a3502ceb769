import type { Action } from '../model/bindings.ts';
import type { Controls } from './controls.ts';
import { claimTouches } from './touch-surface.ts';

function buttonAt(target: EventTarget | null): HTMLElement | undefined {
  return (target as Element | null)?.closest<HTMLElement>('[data-action]') ?? undefined;
}

function actionIn(button: HTMLElement): Action {
  return button.dataset.action as Action;
}

function isMove(button: HTMLElement): boolean {
  return actionIn(button) === 'left' || actionIn(button) === 'right';
}

/** Makes the `data-action` buttons in `pad` act on press, tracking each finger apart. */
export function listenToButtons(pad: HTMLElement, controls: Controls): void {
  const held = new Map<number, HTMLElement>();
  /** Fingers that came down on a move button. They may slide to the other one, and press nothing on the way. */
  const sliding = new Set<number>();
  let clickComesFromPointer = false;

  function hold(pointer: number, button?: HTMLElement): void {
    const previous = held.get(pointer);
    if (button) held.set(pointer, button);
    else held.delete(pointer);
    // `:active` follows only one finger, and does not follow a slide.
    for (const each of [previous, button]) each?.classList.toggle('pressed', [...held.values()].includes(each));
    if (button) controls.press(`pointer ${pointer}`, actionIn(button));
    else controls.release(`pointer ${pointer}`);
  }

  function lift(pointer: number): void {
    sliding.delete(pointer);
    hold(pointer);
  }

  claimTouches(pad);
  pad.addEventListener('pointerdown', (event) => {
    const button = buttonAt(event.target);
    if (!button || event.button !== 0) return;
    // Leaves the focus where it is, which after a pause is the overlay.
    event.preventDefault();
    clickComesFromPointer = true;
    if (isMove(button)) sliding.add(event.pointerId);
    hold(event.pointerId, button);
  });
  pad.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!sliding.has(pointerId)) return;
    const button = buttonAt((pad.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY));
    if (button && button !== held.get(pointerId)) hold(pointerId, isMove(button) ? button : undefined);
  });
  // On the window, because a mouse may be released anywhere.
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => lift(pointerId));
  }
  addEventListener('blur', () => [...held.keys(), ...sliding].forEach(lift));

  // Keyboards and screen readers click without a pointer.
  for (const type of ['keydown', 'touchend']) {
    pad.addEventListener(type, () => {
      clickComesFromPointer = false;
    });
  }
  pad.addEventListener('click', (event) => {
    const button = buttonAt(event.target);
    if (button && !clickComesFromPointer) controls.tap(actionIn(button));
    clickComesFromPointer = false;
  });
}
