import { COLUMNS } from '../../engine/board.ts';
import { type Unsubscribe, unsubscribeAll } from '../../service/emitter.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Preferences } from '../../service/preferences.ts';
import type { Controls } from '../controls.ts';
import { buttonOf, renderedDescendants } from '../flat-tree.ts';
import { claimTouches } from '../touch-surface.ts';
import { Fingers, type Tap } from './fingers.ts';
import { stepFor } from './gesture.ts';
import type { Sample } from './trail.ts';

/** A touch this close to a button was meant for it, and must not turn the piece. */
const NEAR_MISS_PX = 14;

/** The element that holds the game's layout. */
interface Surface extends HTMLElement {
  /** The board with its margins. `grid` is the canvas of its cells. */
  readonly board: (HTMLElement & { readonly grid: HTMLElement }) | null;
}

interface GestureOptions {
  readonly service: GameService;
  readonly preferences: Preferences;
  readonly controls: Controls;
}

function sampleOf({ clientX, clientY, timeStamp }: PointerEvent): Sample {
  return { x: clientX, y: clientY, time: timeStamp };
}

/** A busy page gets one event for several samples, and a corner may be among them. */
function samplesOf(event: PointerEvent): Sample[] {
  const merged = event.getCoalescedEvents?.() ?? [];
  return (merged.length > 0 ? merged : [event]).map(sampleOf);
}

/** Whether a finger has landed level with the board, and clear of every button. */
function isBesideBoard(event: PointerEvent, surface: HTMLElement, grid: HTMLElement): boolean {
  const { clientX: x, clientY: y, pointerType } = event;
  const { top, bottom } = grid.getBoundingClientRect();
  const isNearButton = (element: Element): boolean => {
    if (!(element instanceof HTMLButtonElement)) return false;
    const box = element.getBoundingClientRect();
    return box.width > 0 && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < NEAR_MISS_PX;
  };
  return pointerType !== 'mouse' && y >= top && y <= bottom && !renderedDescendants(surface).some(isNearButton);
}

function tapAt(event: PointerEvent, grid: HTMLElement, turnsBothWays: boolean): Tap {
  // A button in the board's margin keeps its tap, and a stray press has none. Either may still begin a drag.
  if (buttonOf(event) || event.defaultPrevented) return 'nothing';
  const { left, width } = grid.getBoundingClientRect();
  return turnsBothWays && event.clientX < left + width / 2 ? 'turnBack' : 'turn';
}

/** Takes gestures from the board and from the space beside it. */
export function listenToGestures(surface: Surface, { service, preferences, controls }: GestureOptions): Unsubscribe {
  const listening = new AbortController();
  const { signal } = listening;
  const fingers = new Fingers(service, controls);
  /** Where gestures began. Touch events keep that target, even if the game ends under the finger. */
  const claimed = new WeakSet<EventTarget>();
  const targetOf = (event: Event): EventTarget => event.composedPath()[0] as EventTarget;

  function land(event: PointerEvent): void {
    const { touch, sensitivity, tapTurnsBothWays } = preferences.value;
    const { board } = surface;
    claimed.delete(targetOf(event));
    if (
      !board ||
      !event.composedPath().includes(surface) ||
      touch === 'buttons' ||
      !controls.isSteering ||
      event.button !== 0
    )
      return;
    if (!event.composedPath().includes(board) && !isBesideBoard(event, surface, board.grid)) return;
    const tap = tapAt(event, board.grid, tapTurnsBothWays);
    if (!buttonOf(event)) claimed.add(targetOf(event));
    fingers.land(event.pointerId, sampleOf(event), stepFor(board.grid.clientWidth / COLUMNS, sensitivity), tap);
  }

  // Beside `StrayPresses`, which lets a stray press go no further than the window.
  addEventListener('pointerdown', land, { capture: true, signal });
  addEventListener(
    'pointermove',
    (event) => {
      for (const sample of samplesOf(event)) fingers.move(event.pointerId, sample);
    },
    { signal },
  );
  addEventListener('pointerup', (event) => fingers.lift(event.pointerId, sampleOf(event)), { signal });
  addEventListener('pointercancel', ({ pointerId }) => fingers.cancel(pointerId), { signal });
  claimTouches(surface, (event) => claimed.has(targetOf(event)));
  return unsubscribeAll(fingers.stop, () => listening.abort());
}
