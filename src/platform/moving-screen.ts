import type { GameService } from '../service/game-service.ts';

/** Less than this is a finger's slip or the browser's rounding, and hides nothing. */
const SCROLLED_PX = 8;

/** Pauses when the player turns the phone, scrolls or zooms: a piece must not fall while it is out of sight. */
export function pauseWhenScreenMoves(service: GameService): void {
  const pause = (): void => service.interrupt();
  matchMedia('(orientation: portrait)').addEventListener('change', pause);
  // Not reported by the query if a split screen keeps its shape.
  screen.orientation?.addEventListener('change', pause);

  // The page also scrolls to show a button that gets the focus, and pausing would take that button away.
  let isHandled = false;
  for (const type of ['pointercancel', 'wheel', 'pointerdown', 'keydown']) {
    const note = (): void => {
      isHandled = type === 'pointercancel' || type === 'wheel';
    };
    addEventListener(type, note, { passive: true, capture: true });
  }
  addEventListener('scroll', () => isHandled && scrollY > SCROLLED_PX && pause());
  visualViewport?.addEventListener('resize', () => isHandled && visualViewport?.scale !== 1 && pause());
}
