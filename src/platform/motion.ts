import type { Value } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';

/** Keeps `reduced` as the player chose or, until they choose, as the system says. */
export function followReducedMotion(preferences: Preferences, reduced: Value<boolean>): void {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = (): void => {
    const { motion } = preferences.value;
    reduced.set(motion === 'system' ? system.matches : motion === 'reduced');
  };
  system.addEventListener('change', follow);
  preferences.subscribe(follow);
  follow();
}
