import type { ServiceEvent } from '../service/events.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';

/** Milliseconds on, off, on… A later event of the same moment replaces an earlier one's pattern. */
function patternFor(event: ServiceEvent): number[] | undefined {
  switch (event.type) {
    case 'turned':
      return [6];
    case 'locked':
      return [12];
    case 'cleared':
      return event.rows.length === 4 ? [20, 40, 20, 40, 35] : [14, 40, 14];
    case 'ended':
      return [40, 60, 70];
    default:
      return undefined;
  }
}

const STRENGTH = { light: 1, strong: 2.5 };

export function vibrateOnEvents(service: GameService, preferences: Preferences): void {
  if (!('vibrate' in navigator)) return;
  service.subscribe((event) => {
    const { vibration } = preferences.value;
    const pattern = patternFor(event);
    // Before the first touch the browser refuses, and complains.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (!pattern || vibration === 'off' || service.phase === 'watching' || !isAllowed) return;
    navigator.vibrate(pattern.map((ms, index) => (index % 2 === 0 ? Math.round(ms * STRENGTH[vibration]) : ms)));
  });
}
