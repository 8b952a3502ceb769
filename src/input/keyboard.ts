import { type Action, actionOf } from '../model/bindings.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Controls } from './controls.ts';
import type { MenuStep, Screen, Screens } from './screen.ts';

const COMPOSING_KEY_CODE = 229;

const ARROWS: Readonly<Record<string, MenuStep>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** A key's position, whatever it types. Some Android keyboards give no code, so one is made from the character. */
export function codeOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  if (code && code !== 'Unidentified') return code;
  if (key === ' ') return 'Space';
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
}

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export interface KeyboardOptions {
  readonly preferences: Preferences;
  readonly controls: Controls;
  readonly screens: Screens;
}

/** Whether the key belongs to an accent or a word that is being composed. Safari says so only by the key code. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

/**
 * Sends each key to the top screen, as one of its actions or as a step through its menu. Undo and a bound Shift are in
 * key-chords.ts, and stray-presses.ts stops keys that were meant for another screen.
 */
export function listenToKeyboard(target: EventTarget, { preferences, controls, screens }: KeyboardOptions): void {
  const held = new Set<string>();
  /** Held keys that the game acted on. The browser does not get their repeats or their release. */
  const taken = new Set<string>();

  function actionFor(code: string, { menu, actions }: Screen): Action | undefined {
    const action = actionOf(preferences.value.keys, code);
    // In a menu, Space presses the focused button whatever it is bound to.
    return action && actions?.includes(action) && !(menu && code === 'Space') ? action : undefined;
  }

  function stepFor(code: string, { arrowsMove }: Screen): MenuStep | undefined {
    if (code === 'Escape') return 'back';
    if (!arrowsMove) return undefined;
    const confirms = code === 'Space' || code.endsWith('Enter');
    return confirms && document.activeElement === document.body ? 'confirm' : ARROWS[code];
  }

  function releaseAll(): void {
    for (const code of held) controls.release(code);
    held.clear();
    taken.clear();
  }

  function keyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    const screen = screens.top;
    if (isComposing(event)) {
      // Esc has cancelled the accent, and must not also close the dialog.
      if (code === 'Escape') event.preventDefault();
      return;
    }
    // macOS reports no key as released while Meta is down.
    if (event.metaKey) releaseAll();
    if (!event.defaultPrevented) screen.key?.(event);
    if (isShortcut(event) || event.defaultPrevented) return;

    const action = actionFor(code, screen);
    const step = stepFor(code, screen);
    if (action || step || taken.has(code)) event.preventDefault();
    if (taken.has(code) || event.repeat) return;
    held.add(code);
    if (action || step) taken.add(code);
    controls.holdDirection(code, actionOf(preferences.value.keys, code));
    if (action) controls.press(code, action);
    else if (step) screens.step(step, true);
  }

  function keyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    held.delete(code);
    if (taken.delete(code)) event.preventDefault();
    controls.release(code);
  }

  target.addEventListener('keydown', (event) => keyDown(event as KeyboardEvent));
  target.addEventListener('keyup', (event) => keyUp(event as KeyboardEvent));
  target.addEventListener('blur', releaseAll);
}
