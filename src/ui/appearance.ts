// Values that follow the player's settings for how the game looks.
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Theme } from '../render/theme.ts';
import { THEMES } from '../render/themes/catalog.ts';
import { withSymbols } from '../render/themes/symbols.ts';
import type { Preferences } from '../service/preferences.ts';

/** How blocks are painted. It is the same object until one of its two settings changes, since painters cache by it. */
export function chosenTheme(preferences: Preferences): ReadonlySignal<Theme> {
  const plain = computed(() => THEMES[preferences.value.theme]);
  const hasSymbols = computed(() => preferences.value.symbols);
  return computed(() => (hasSymbols.value ? withSymbols(plain.value) : plain.value));
}

/** As the player chose or, until they choose, as the system says. */
export function prefersReducedMotion(preferences: Preferences): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const bySystem = signal(query.matches);
  query.addEventListener('change', () => {
    bySystem.value = query.matches;
  });
  return computed(() =>
    preferences.value.motion === 'system' ? bySystem.value : preferences.value.motion === 'reduced',
  );
}
