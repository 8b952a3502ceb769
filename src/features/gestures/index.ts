import { listenToGestures } from '../../input/board-gestures.ts';
import type { App } from '../../ui/app.ts';

export function startGestures({ main, service, preferences, controls }: App): void {
  const board = main.querySelector('bb-board') as HTMLElement;
  // With no buttons, the room that they leave beside the board takes gestures too.
  const startsOn = (target: EventTarget | null): boolean =>
    board.contains(target as Node) || (target === main && preferences.value.touch === 'gestures');
  const onUse = (): void => {
    if (!preferences.value.gestureHintSeen) preferences.change({ gestureHintSeen: true });
  };
  const grid = board.querySelector('canvas') as HTMLElement;
  listenToGestures({ service, preferences, controls, grid, startsOn, onUse });
}
