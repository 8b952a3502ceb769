/** The second half of a double click or tap does nothing if the first has brought up something else under it. */
export function ignoreClicksThatFallThrough(): void {
  let lastTarget: EventTarget | null = null;
  function screen(event: MouseEvent): void {
    if (event.detail > 1 && event.target !== lastTarget) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTarget = event.target;
    }
  }
  addEventListener('click', screen, { capture: true });
}
