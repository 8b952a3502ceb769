import { type Action, actionOf } from '../model/bindings.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Controls } from './controls.ts';

const OUTSIDE_PLAY: readonly Action[] = ['pause', 'restart', 'mute'];

/** A key's position, whatever it types. Some Android keyboards give no code, so one is made from the character. */
export function codeOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  if (code && code !== 'Unidentified') return code;
  if (key === ' ') return 'Space';
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
}

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

interface KeyboardOptions {
  readonly service: GameService;
  readonly preferences: Preferences;
  readonly controls: Controls;
  readonly isDialogOpen: () => boolean;
}

export function listenToKeyboard(target: EventTarget, options: KeyboardOptions): void {
  const { service, preferences, controls, isDialogOpen } = options;
  /** Keys that the game took. Their repeats and release stay the game's, so they cannot press a menu's button. */
  const taken = new Set<string>();

  function actionFor(code: string): Action | undefined {
    const action = code === 'Escape' ? 'pause' : actionOf(preferences.value.keys, code);
    if (service.phase === 'playing') return action;
    // Outside play, Space presses the focused button whatever it is bound to.
    return action && OUTSIDE_PLAY.includes(action) && code !== 'Space' ? action : undefined;
  }

  function releaseAll(): void {
    for (const code of taken) controls.release(code);
    taken.clear();
  }

  function keyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    controls.guard.notePress();
    // macOS reports no key as released while Meta is down.
    if (event.metaKey) releaseAll();
    if (isShortcut(event) || event.defaultPrevented || isDialogOpen()) return;

    const action = actionFor(code);
    if (action || taken.has(code)) event.preventDefault();
    if (!action || taken.has(code) || event.repeat) return;
    taken.add(code);
    controls.press(code, action);
  }

  function keyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (taken.delete(code)) event.preventDefault();
    controls.release(code);
  }

  target.addEventListener('keydown', (event) => keyDown(event as KeyboardEvent));
  target.addEventListener('keyup', (event) => keyUp(event as KeyboardEvent));
  target.addEventListener('blur', releaseAll);
}
