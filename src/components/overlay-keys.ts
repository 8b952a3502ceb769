import { isShortcut } from '../input/keyboard.ts';
import type { MenuStep } from '../input/pad-layout.ts';
import { navigateMenus } from './menu-navigation.ts';
import { isDialogOpen, isOverlayUp } from './shared.ts';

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
    if (!isOverlayUp() || isDialogOpen() || event.defaultPrevented || isShortcut(event)) return;

    const step = confirms && document.activeElement === document.body ? 'confirm' : ARROWS[event.key];
    // A key held since the last screen presses nothing on this one.
    if (step || (confirms && event.repeat)) event.preventDefault();
    if (step && !event.repeat) navigateMenus(step);
  });
}
