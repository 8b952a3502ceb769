import { isStarted } from '../model/match.ts';
import { observe } from '../service/observable.ts';
import type { App } from '../ui/app.ts';

/** Tells the page's stylesheet what it needs for the layout. Until it has a phase, the shell is not shown. */
export function reflectOnPage({ main, service, preferences, keyboardUsed }: App): void {
  const reflect = (name: string) => (value: string) => main.setAttribute(`data-${name}`, value);
  observe(preferences, () => preferences.value.touch, reflect('touch'));
  observe(preferences, () => preferences.value.buttonOrder, reflect('order'));
  observe(service, () => service.phase, reflect('phase'));
  observe(
    service,
    () => service.phase !== 'watching' && service.game.pieces === 0,
    (isFresh) => main.toggleAttribute('data-fresh', isFresh),
  );

  // A keyboard drawn on the screen gives no codes.
  addEventListener('keydown', ({ code }) => code && keyboardUsed.set(true), true);
  keyboardUsed.subscribe(() => document.documentElement.toggleAttribute('data-keyboard', true));

  // A game that arrives begun and paused comes from storage, and is greeted. A new one is paused by a link.
  const greet = (): unknown =>
    main.toggleAttribute('data-restored', service.phase === 'paused' && isStarted(service.match));
  greet();
  service.subscribe(({ replaced }) => (replaced || service.phase === 'playing') && greet());
}
