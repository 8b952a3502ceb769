/** A touch this close to a button was meant for it, and must not turn the piece. */
const NEAR_MISS_PX = 14;

/** Whether a finger has landed level with the board, clear of every button. It holds for any layout. */
export function isInMargin(event: PointerEvent, main: HTMLElement, grid: HTMLElement): boolean {
  const { clientX: x, clientY: y, pointerType, target } = event;
  const { top, bottom } = grid.getBoundingClientRect();
  const isNear = (button: Element): boolean => {
    const box = button.getBoundingClientRect();
    return box.width > 0 && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < NEAR_MISS_PX;
  };
  // A notice keeps its buttons in a shadow root, out of this search.
  const isPlain = main.contains(target as Node) && !(target as Element).shadowRoot;
  return (
    pointerType !== 'mouse' && isPlain && y >= top && y <= bottom && ![...main.querySelectorAll('button')].some(isNear)
  );
}
