/**
 * Keeps the browser from acting on the surface's touches, or on those that `isClaimed` picks. With CSS alone, iOS still
 * zooms on a double tap and shows its magnifier, and Chromium starts an invisible fling that swallows the next tap.
 * Cancelling `touchend` also stops the click that would land on whatever has appeared under the finger.
 */
export function claimTouches(surface: HTMLElement, isClaimed = (_event: Event): boolean => true): void {
  const claim = (event: Event): unknown => event.cancelable && isClaimed(event) && event.preventDefault();
  for (const type of ['touchmove', 'touchend', 'contextmenu'])
    surface.addEventListener(type, claim, { passive: false });
}
