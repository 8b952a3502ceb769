import type { Controls } from '../input/controls.ts';
import type { Screen } from '../input/screen.ts';
import { ACTIONS } from '../model/bindings.ts';
import type { Phase } from '../service/events.ts';

/** The bottom of the stack: one screen for each phase of the game. */
export function gameScreens(main: HTMLElement, controls: Controls): Readonly<Record<Phase, Screen>> {
  const focusOn = (selector: string) => (): void =>
    main.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const back = (): void => void controls.tap('pause');
  const overlay = (name: string): Screen => ({
    name,
    menu: main.querySelector('bb-overlay') as HTMLElement,
    actions: ['pause', 'restart', 'mute'],
    arrowsMove: true,
    focus: focusOn('bb-overlay .primary:enabled'),
    back,
  });
  return {
    playing: { name: 'play', actions: ACTIONS, focus: focusOn('bb-board'), back },
    paused: overlay('pause'),
    ended: overlay('result'),
    // Always under the screen that lent the board.
    watching: { name: 'playback' },
  };
}
