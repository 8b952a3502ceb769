// Values that follow the player's settings for how the game looks.
import type { Theme } from '../render/theme.ts';
import { THEMES } from '../render/themes/catalog.ts';
import { withSymbols } from '../render/themes/symbols.ts';
import { observe, Value } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';

/** How blocks are painted. */
export function chosenTheme(preferences: Preferences): Value<Theme> {
  const chosen = new Value(THEMES.soft);
  observe(
    preferences,
    () => `${preferences.value.theme} ${preferences.value.symbols}`,
    () => {
      const { theme, symbols } = preferences.value;
      chosen.set(symbols ? withSymbols(THEMES[theme]) : THEMES[theme]);
    },
  );
  return chosen;
}

/** As the player chose or, until they choose, as the system says. */
export function prefersReducedMotion(preferences: Preferences): Value<boolean> {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const isReduced = (): boolean =>
    preferences.value.motion === 'system' ? system.matches : preferences.value.motion === 'reduced';
  const reduced = new Value(isReduced());
  system.addEventListener('change', () => reduced.set(isReduced()));
  preferences.subscribe(() => reduced.set(isReduced()));
  return reduced;
}
