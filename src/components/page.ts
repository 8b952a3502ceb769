import { watch } from '../service/observable.ts';
import { preferences, service } from './shared.ts';

/** Tells the page's own stylesheet what it needs for the layout, and keeps the focus on the game during play. */
export function reflectOnPage(main: HTMLElement, board: HTMLElement): void {
  const reflect = (name: string) => (value: string) => main.setAttribute(`data-${name}`, value);
  watch(preferences, () => preferences.value.touch, reflect('touch'));
  watch(preferences, () => preferences.value.buttonOrder, reflect('order'));
  watch(service, () => service.phase, reflect('phase'));

  const focusBoard = (): void => board.focus({ preventScroll: true });
  watch(
    service,
    () => service.phase === 'playing',
    (playing) => playing && document.activeElement?.matches('bb-overlay') && focusBoard(),
  );
  // Left on "Reiniciar", the focus would let a stray Enter restart again.
  service.subscribe(({ type }) => type === 'replaced' && service.phase === 'playing' && focusBoard());
}
