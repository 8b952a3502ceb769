import { listenToButtons } from '../input/touch-buttons.ts';
import { claimTouches } from '../input/touch-surface.ts';
import type { Action } from '../model/bindings.ts';
import type { App, Features } from '../ui/app.ts';

/** The features that a button can open by name alone. */
export type Showable = {
  [Name in keyof Features]: Features[Name] extends { show(app: App): unknown } ? Name : never;
}[keyof Features];

/**
 * The shell's buttons say in their markup what they do, so they work before and after the elements take over:
 * `data-action` is held like a key, `data-tap` is an action on a click, `data-open` shows a feature, and `data-update`
 * switches to a newer version.
 */
export function listenToShell(app: App): void {
  const { main, controls } = app;
  claimTouches(main.querySelector('bb-board') as HTMLElement);
  // A tap on the margin's button is a click, not a gesture.
  for (const type of ['pointerdown', 'touchend']) {
    main.querySelector('bb-board button')?.addEventListener(type, (event) => event.stopPropagation());
  }
  listenToButtons(main.querySelector('bb-touchpad') as HTMLElement, controls);
  addEventListener('pointerdown', () => controls.guard.notePress());
  main.addEventListener('click', ({ target }) => {
    const { tap, open, update } = (target as Element).closest('button')?.dataset ?? {};
    if (tap) controls.tap(tap as Action);
    if (open) app.open(open as Showable, (feature) => feature.show(app));
    if (update !== undefined) app.offline.applyUpdate?.();
  });
}
