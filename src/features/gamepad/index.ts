import { Gamepads } from '../../input/gamepads.ts';
import type { App } from '../../ui/app.ts';

/** Reads pads, and shows the focus ring from a pad's first press until the next touch or click. */
export function startGamepad(app: App): void {
  const gamepads = new Gamepads(app);
  const { style } = document.documentElement;
  gamepads.subscribe(() => style.setProperty('--pad-focus', 'var(--focus)'));
  addEventListener('pointerdown', () => style.removeProperty('--pad-focus'));
  gamepads.listen();
}
