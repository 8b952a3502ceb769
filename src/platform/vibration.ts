import type { EventBatch } from '../service/event-batch.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';

/** Milliseconds on, off, on… for the batch's most important event. A clear is a pulse for the lock and one a line. */
function patternFor(batch: EventBatch): number[] | undefined {
  const { ended, record, targetPassed, cleared, danger, locked, turned, turnRefused } = batch;
  if (ended) return [40, 60, 70];
  if (record || targetPassed) return [14, 40, 14, 40, 14, 90, 45];
  if (cleared) return [14, ...cleared.rows.flatMap((_, line) => [40, 14 + 5 * line])];
  if (danger) return [25, 110, 25];
  if (locked) return [12];
  if (turnRefused) return [8, 45, 8];
  return turned && [6];
}

const STRENGTH = { light: 1, strong: 2.5 };

/** Firefox for Android has the function and reports success, but never vibrates. Only the user agent tells. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && !/Firefox\//.test(navigator.userAgent);
}

export function vibrateOnEvents(service: GameService, preferences: Preferences): void {
  if (!canVibrate()) return;
  service.subscribe((batch) => {
    const { vibration } = preferences.value;
    const pattern = patternFor(batch);
    // Before the first touch the browser refuses, and complains.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (!pattern || vibration === 'off' || service.phase === 'watching' || !isAllowed) return;
    navigator.vibrate(pattern.map((ms, index) => (index % 2 === 0 ? Math.round(ms * STRENGTH[vibration]) : ms)));
  });
}
