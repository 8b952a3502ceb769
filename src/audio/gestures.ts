import type { Observable } from '../service/observable.ts';

// A finger going down does not unlock audio; lifting it does. Screen readers send only the click.
const UNLOCKING_EVENTS = ['keydown', 'pointerup', 'touchend', 'click'] as const;

/** Calls back during everything that may let the page make sound. `presses` covers gamepads, which send no events. */
export function onGesture(presses: Observable, react: () => void): void {
  // Not every key activates a page (Esc does not), and browsers differ on gamepads. Older ones cannot be asked.
  const isActivated = (): boolean | undefined => navigator.userActivation?.hasBeenActive;
  for (const type of UNLOCKING_EVENTS) {
    addEventListener(type, () => isActivated() !== false && react(), { capture: true, passive: true });
  }
  presses.subscribe(() => isActivated() && react());
}
