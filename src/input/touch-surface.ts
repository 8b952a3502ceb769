/**
 * Keeps the browser from acting on touches that drive the game. CSS alone leaves iOS its double-tap zoom and
 * magnifier; cancelling `touchend` also stops the click that would land on whatever has appeared under the finger.
 */
export function claimTouches(surface: HTMLElement): void {
  for (const type of ['touchend', 'contextmenu']) {
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}
