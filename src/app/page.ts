// What the app does to the document around its elements.
import { type Observable, watch } from '../service/emitter.ts';
import type { Services } from '../ui/contexts.ts';

/** Sets the attributes that `page.css` and `themes.css` select on, and the colour of the browser's bars. */
export function stylePage({ preferences, keyboardUsed }: Pick<Services, 'preferences' | 'keyboardUsed'>): void {
  const root = document.documentElement;
  watch(
    () => preferences.value.theme,
    (theme) => {
      root.dataset.theme = theme;
      const color = getComputedStyle(root).getPropertyValue('--page');
      document.querySelector('meta[name="theme-color"]')?.setAttribute('content', color);
    },
  );

  // An on-screen keyboard sends no codes.
  addEventListener(
    'keydown',
    ({ code }) => {
      keyboardUsed.value ||= !!code;
    },
    { capture: true },
  );
  keyboardUsed.subscribe((isUsed) => root.toggleAttribute('data-keyboard', isUsed));
}

/** Shows the focus ring from a gamepad's first press until the next touch or click. */
export function showFocusForGamepads(presses: Observable): void {
  const { style } = document.documentElement;
  presses.subscribe(() => style.setProperty('--pad-focus', 'var(--focus)'));
  addEventListener('pointerdown', () => style.removeProperty('--pad-focus'));
}

/** A phone scrolls down to the title and the help. Any press, resume or new game scrolls back to the board. */
export function keepBoardInView({ controls, service }: Pick<Services, 'controls' | 'service'>): void {
  // Remembered, because reading `scrollY` on every press would force a layout.
  let isScrolled = false;
  addEventListener('scroll', () => {
    isScrolled = scrollY > 0;
  });
  const scrollBack = (): void => {
    if (isScrolled) scrollTo(0, 0);
  };
  controls.subscribe(scrollBack);
  watch(() => service.phase, scrollBack);
}
