import type { GameService } from '../service/game-service.ts';

/** Calls back whenever the page may be about to lose the player's attention, or be discarded. */
export function onLeave(leave: () => void, options: AddEventListenerOptions = {}): void {
  addEventListener('blur', leave, options);
  addEventListener('pagehide', leave, options);
  document.addEventListener('visibilitychange', () => document.visibilityState === 'hidden' && leave(), options);
}

/** Calls back when the page is in view again, also from the back-forward cache. */
export function onReturn(comeBack: () => void): void {
  addEventListener('pageshow', (event) => event.persisted && comeBack());
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && comeBack());
}

/** Pausing saves, and does so at once: being hidden is the last signal that a page can count on. */
export function followLifecycle(service: GameService): void {
  const refresh = (): void => service.reload();
  onLeave(() => service.interrupt());
  // A frozen page gets no `storage` events, so it also looks for itself on coming back.
  onReturn(refresh);
  addEventListener('storage', refresh);
  if (document.visibilityState === 'hidden') service.pause();
}
