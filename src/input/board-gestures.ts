import { COLUMNS } from '../engine/board.ts';
import type { Command } from '../engine/types.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Controls } from './controls.ts';
import { Gesture, type Sample } from './gesture.ts';

interface GestureOptions {
  readonly service: GameService;
  readonly preferences: Preferences;
  readonly controls: Controls;
  /** The board's canvas, whose cells set the length of a step. */
  readonly grid: HTMLElement;
  readonly startsOn: (target: EventTarget | null) => boolean;
  readonly onUse: () => void;
}

function sampleOf({ clientX, clientY, timeStamp }: PointerEvent): Sample {
  return { x: clientX, y: clientY, time: timeStamp };
}

/** Each finger makes its own gesture, so one can drag while another taps. */
export function listenToGestures({ service, preferences, controls, grid, startsOn, onUse }: GestureOptions): void {
  const gestures = new Map<number, Gesture>();

  function perform(event: PointerEvent, read: (gesture: Gesture) => Command[]): void {
    const gesture = gestures.get(event.pointerId);
    for (const command of gesture ? read(gesture) : []) {
      service.catchUp();
      if (!gestures.has(event.pointerId)) return;
      controls.tap(command);
      onUse();
    }
  }

  // A gesture belongs to the piece that it began on.
  service.subscribe(({ type }) => {
    if (type === 'locked' || type === 'replaced' || service.phase !== 'playing') gestures.clear();
  });

  addEventListener('pointerdown', (event) => {
    const { touch, sensitivity } = preferences.value;
    if (touch === 'buttons' || service.phase !== 'playing' || event.button !== 0 || !startsOn(event.target)) return;
    const step = grid.clientWidth / COLUMNS / (sensitivity / 100);
    gestures.set(event.pointerId, new Gesture(sampleOf(event), step));
  });
  addEventListener('pointermove', (event) => perform(event, (gesture) => gesture.move(sampleOf(event))));
  addEventListener('pointerup', (event) => {
    perform(event, (gesture) => gesture.end(sampleOf(event)));
    gestures.delete(event.pointerId);
  });
  addEventListener('pointercancel', ({ pointerId }) => gestures.delete(pointerId));
}
