import { COLUMNS } from '../../engine/board.ts';
import { Fingers } from '../../input/gestures/fingers.ts';
import type { Sample } from '../../input/gestures/trail.ts';
import { claimTouches } from '../../input/touch-surface.ts';
import type { App } from '../../ui/app.ts';
import { isInMargin } from './margins.ts';
import { pauseWhenScreenMoves } from './moving-screen.ts';

function sampleOf({ clientX, clientY, timeStamp }: PointerEvent): Sample {
  return { x: clientX, y: clientY, time: timeStamp };
}

/** A busy page gets one event for several samples, and a corner may be among them. */
function samplesOf(event: PointerEvent): Sample[] {
  const merged = event.getCoalescedEvents?.() ?? [];
  return (merged.length > 0 ? merged : [event]).map(sampleOf);
}

function isOnButton(event: Event): boolean {
  return event.composedPath().some((part) => part instanceof HTMLButtonElement);
}

/** Takes gestures from the board and from the margins beside it. */
export function startGestures({ main, service, preferences, controls }: App): void {
  const board = main.querySelector('bb-board') as HTMLElement;
  const grid = board.querySelector('[role="img"] canvas') as HTMLElement;
  const fingers = new Fingers(service, controls);
  /** A touch's own events keep the target that it landed on, even if the game ends under it. */
  const claimed = new WeakSet<EventTarget>();

  function land(event: PointerEvent): void {
    const { touch, sensitivity } = preferences.value;
    const target = event.target as Node;
    claimed.delete(target);
    if (touch === 'buttons' || service.phase !== 'playing' || event.button !== 0) return;
    if (!board.contains(target) && !isInMargin(event, main, grid)) return;
    // A button in the board's own margin keeps its tap, and still lets a drag begin.
    const canTap = !isOnButton(event);
    if (canTap) claimed.add(target);
    fingers.land(event.pointerId, sampleOf(event), grid.clientWidth / COLUMNS / (sensitivity / 100), canTap);
  }

  addEventListener('pointerdown', land, { capture: true });
  addEventListener('pointermove', (event) => {
    for (const sample of samplesOf(event)) fingers.move(event.pointerId, sample);
  });
  addEventListener('pointerup', (event) => fingers.lift(event.pointerId, sampleOf(event)));
  addEventListener('pointercancel', ({ pointerId }) => fingers.cancel(pointerId));
  claimTouches(main, ({ target }) => claimed.has(target as Node));
  pauseWhenScreenMoves(service);
}
