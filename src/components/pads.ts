import { Gamepads } from '../input/gamepads.ts';
import { navigateMenus } from './menu-navigation.ts';
import { controls, isDialogOpen, preferences, service } from './shared.ts';

/** The page's one reader of gamepads. Apart from `shared.ts`, because the first piece does not need it. */
export const gamepads = new Gamepads({ service, preferences, controls, isDialogOpen, navigate: navigateMenus });

/** Shows the focus ring from a pad's first press until the next touch or click. */
export function showFocusForPads(): void {
  const { style } = document.documentElement;
  gamepads.subscribe(() => style.setProperty('--pad-focus', 'var(--focus)'));
  addEventListener('pointerdown', () => style.removeProperty('--pad-focus'));
}
