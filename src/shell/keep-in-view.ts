import { observe } from '../service/observable.ts';
import type { App } from '../ui/app.ts';

/** A phone scrolls down to the title and help. Any press, resume or new game brings the board back. */
export function keepBoardInView({ controls, service }: App): void {
  // Remembered, because asking for `scrollY` on every press would force a layout.
  let isScrolled = scrollY > 0;
  addEventListener('scroll', () => {
    isScrolled = scrollY > 0;
  });
  const scrollBack = (): void => {
    if (isScrolled) scrollTo(0, 0);
  };
  controls.subscribe(scrollBack);
  observe(service, () => service.phase, scrollBack);
}
