import { type Action, actionOf } from '../model/bindings.ts';
import type { GameService } from '../service/game-service.ts';
import { codeOf, type KeyboardOptions } from './keyboard.ts';

/** Z is found by its letter, as in any editor, or by its position on a keyboard with no Latin letters. */
function isUndoChord({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ';
  return isZ && (ctrlKey || metaKey) && !altKey && !shiftKey;
}

/** In play, Space would otherwise drop the piece, wherever the focus is. */
function pressesUndoButton(event: KeyboardEvent): boolean {
  return codeOf(event) === 'Space' && !!(event.composedPath()[0] as Element).matches?.('[data-undo]');
}

/** Ctrl+Z or ⌘Z, and Space on the button, undo a restart. */
export function listenToUndoKeys(
  target: EventTarget,
  { service, screens }: Pick<KeyboardOptions, 'screens'> & { readonly service: GameService },
): void {
  function keyDown(event: KeyboardEvent): void {
    if (!service.undoable || screens.opened.length > 0 || event.repeat) return;
    if (!isUndoChord(event) && !pressesUndoButton(event)) return;
    event.preventDefault();
    service.undoRestart();
  }
  target.addEventListener('keydown', keyDown as EventListener, { capture: true });
}

/**
 * Shift can be bound, but it also begins Shift+Tab. So in a menu, and wherever it would restart, it acts only as it
 * comes up with no other key pressed.
 */
export function listenToLoneShift(target: EventTarget, { preferences, controls, screens }: KeyboardOptions): void {
  let waiting: Action | undefined;

  function keyDown(event: KeyboardEvent): void {
    const { menu, actions } = screens.top;
    const action = event.key === 'Shift' ? actionOf(preferences.value.keys, event.code) : undefined;
    const waits = !event.defaultPrevented && action && actions?.includes(action) && (menu || action === 'restart');
    if (waits) event.preventDefault();
    if (!event.repeat) waiting = waits ? action : undefined;
  }

  function keyUp({ key }: KeyboardEvent): void {
    if (key === 'Shift' && waiting && screens.top.actions?.includes(waiting)) controls.tap(waiting);
    if (key === 'Shift') waiting = undefined;
  }

  target.addEventListener('keydown', keyDown as EventListener, { capture: true });
  target.addEventListener('keyup', keyUp as EventListener);
}
