import { Value } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';

/** Whether motion is reduced: as the player chose or, until they choose, as the system says. */
export function followReducedMotion(preferences: Preferences): Value<boolean> {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const isReduced = (): boolean => {
    const { motion } = preferences.value;
    return motion === 'system' ? system.matches : motion === 'reduced';
  };
  const reduced = new Value(isReduced());
  system.addEventListener('change', () => reduced.set(isReduced()));
  preferences.subscribe(() => reduced.set(isReduced()));
  return reduced;
}
