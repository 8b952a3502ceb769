import { isShortcut } from '../input/keyboard.ts';
import type { MenuStep } from '../input/pad-layout.ts';
import { navigateMenus } from './menu-navigation.ts';
import { isDialogOpen, service } from './shared.ts';

const ARROWS: Readonly<Record<string, MenuStep>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Arrows move through the overlay, and Enter or Space presses its main button when nothing has the focus. */
export function listenToOverlayKeys(): void {
  addEventListener('keydown', (event) => {
    const confirms = event.key === 'Enter' || event.key === ' ';
    const overlayIsOnTop = ['paused', 'ended'].includes(service.phase) && !isDialogOpen();
    if (!overlayIsOnTop || event.defaultPrevented || isShortcut(event)) return;

    const step = confirms && document.activeElement === document.body ? 'confirm' : ARROWS[event.key];
    // A key held since the last screen presses nothing on this one.
    if (step || (confirms && event.repeat)) event.preventDefault();
    if (step && !event.repeat) navigateMenus(step);
  });
}

/** The second half of a double click or tap does nothing if the first has brought up something else under it. */
export function ignoreClicksThatFallThrough(): void {
  let lastTarget: EventTarget | null = null;
  function screen(event: MouseEvent): void {
    if (event.detail > 1 && event.target !== lastTarget) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTarget = event.target;
    }
  }
  addEventListener('click', screen, { capture: true });
}
