/**
 * Keeps the browser from acting on touches that drive the game, or on those that `isClaimed` picks. CSS alone leaves
 * iOS its double-tap zoom and magnifier, and lets Chromium start an unseen fling, which swallows the next tap.
 * Cancelling `touchend` also stops the click that would land on whatever has appeared under the finger.
 */
export function claimTouches(surface: HTMLElement, isClaimed = (_event: Event): boolean => true): void {
  const claim = (event: Event): unknown => event.cancelable && isClaimed(event) && event.preventDefault();
  for (const type of ['touchmove', 'touchend', 'contextmenu'])
    surface.addEventListener(type, claim, { passive: false });
}
