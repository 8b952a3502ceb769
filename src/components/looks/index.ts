import { followReducedMotion } from '../../platform/motion.ts';
import { BoardEffects } from '../../render/effects/board-effects.ts';
import { watch } from '../../service/observable.ts';
import { decoration, notify, preferences, service } from '../shared.ts';
import { BbCelebration } from './bb-celebration.ts';
import type { Wardrobe } from './wardrobe.ts';

export function loadThemes(): Promise<typeof import('./wardrobe.ts')> {
  return import('./wardrobe.ts');
}

/** Starts the effects, and keeps board and page in the chosen theme. */
export function startLooks(board: HTMLElement): void {
  const reducedMotion = followReducedMotion(preferences);
  const celebration = new BbCelebration(reducedMotion);
  board.append(celebration);
  new BoardEffects(service, reducedMotion, decoration).start();

  let wardrobe: Wardrobe | undefined;
  async function dress(): Promise<void> {
    const { theme, symbols } = preferences.value;
    // The page starts in this look, so most players never load the others.
    if (!wardrobe && theme === 'soft' && !symbols) return;
    const themes = await loadThemes().catch(() => notify('Não foi possível carregar o visual. Recarregue a página.'));
    if (!themes) return;
    wardrobe ??= new themes.Wardrobe(reducedMotion, (text) => celebration.show('scenery', text));
    // Read afresh: the choice may have changed during the load.
    wardrobe.wear(preferences.value);
  }
  watch(preferences, () => `${preferences.value.theme} ${preferences.value.symbols}`, dress);
}
