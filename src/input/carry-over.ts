import { now } from '../service/clock.ts';
import { buttonOf } from './flat-tree.ts';
import type { Screen, Screens } from './screen.ts';

/** From lifting to landing again. */
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = { mouse: 6, finger: 32 };

interface Press {
  readonly x: number;
  readonly y: number;
  readonly screen: Screen;
  readonly control: Element | undefined;
  /** The second half of a double tap. */
  readonly isDropped: boolean;
  liftedAt?: number;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A press belongs to the screen that it began on. So a held key or finger does nothing to the next screen, and neither
 * does the second half of a double tap, if the first changed the screen or took away the button that it pressed. Any
 * other input passes at once. Pads need none of this: they act only as a button goes down.
 */
export function dropCarriedOverPresses(target: EventTarget, screens: Screens): void {
  const keys = new Map<string, Screen>();
  let last: Press | undefined;
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    target.addEventListener(type, hear as EventListener, { capture: true, passive: false });

  function isSecondHalf({ clientX, clientY, pointerType }: PointerEvent): boolean {
    if (last?.liftedAt === undefined || last.isDropped || now() - last.liftedAt > DOUBLE_TAP_MS) return false;
    const reach = SAME_SPOT_PX[pointerType === 'mouse' ? 'mouse' : 'finger'];
    const hasChanged = last.screen !== screens.top || last.control?.isConnected === false;
    return hasChanged && Math.hypot(clientX - last.x, clientY - last.y) <= reach;
  }

  // Something else has brought the first screen back, so the press that left it is over.
  screens.subscribe(() => {
    if (last?.liftedAt !== undefined && last.screen === screens.top) last = undefined;
  });
  listen('pointerdown', (event) => {
    const isDropped = isSecondHalf(event);
    last = { x: event.clientX, y: event.clientY, screen: screens.top, control: buttonOf(event), isDropped };
    if (isDropped) drop(event);
  });
  listen('pointerup', () => {
    if (last) last.liftedAt = now();
  });
  // A slider acts on these, whatever became of the pointer's own event.
  for (const type of ['mousedown', 'touchstart'] as const) listen(type, (event) => last?.isDropped && drop(event));
  listen('click', (event) => {
    // Keys, pads and screen readers click with no pointer, and count no clicks.
    if (event.detail > 0 && last && (last.isDropped || last.screen !== screens.top)) drop(event);
  });

  listen('keydown', (event) => {
    last = undefined;
    if (!event.repeat) keys.set(event.code, screens.top);
    else if (keys.get(event.code) !== screens.top) drop(event);
  });
  // Some browsers press a button when Space comes up, wherever it went down.
  listen('keyup', (event) => keys.get(event.code) !== screens.top && event.preventDefault());
}
