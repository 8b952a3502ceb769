import { watch } from '../service/observable.ts';
import { preferences, service } from './shared.ts';

/** Tells the page's own stylesheet what it needs for the layout, and keeps the focus on the game during play. */
export function reflectOnPage(main: HTMLElement, board: HTMLElement): void {
  const reflect = (name: string) => (value: string) => main.setAttribute(`data-${name}`, value);
  watch(preferences, () => preferences.value.touch, reflect('touch'));
  watch(preferences, () => preferences.value.buttonOrder, reflect('order'));
  watch(
    service,
    () => service.phase,
    (phase) => {
      reflect('phase')(phase);
      if (phase === 'playing' && document.activeElement?.matches('bb-overlay')) board.focus({ preventScroll: true });
    },
  );
  // On a phone, "Reiniciar" is below the first screen, and the new game is not.
  service.subscribe(({ type }) => type === 'replaced' && scrollTo(0, 0));
}
