import { BoardEffects } from '../../render/effects/board-effects.ts';
import { observe } from '../../service/observable.ts';
import type { App } from '../../ui/app.ts';
import { BbAfterglow } from './bb-afterglow.ts';
import { BbCelebration } from './bb-celebration.ts';
import { BbDanger } from './bb-danger.ts';
import { BbMisfit } from './bb-misfit.ts';

/** Starts the effects, and keeps board and page in the chosen theme. */
export function startLooks(app: App): void {
  const { service, preferences, reducedMotion } = app;
  const behind = [new BbDanger(service, 'zone'), new BbAfterglow(service), new BbCelebration(app)];
  const over = [new BbDanger(service, 'ring'), new BbMisfit(app)];
  app.slot('behind').append(...behind);
  app.slot('board').append(...over);
  observe(
    reducedMotion,
    () => reducedMotion.value,
    (still) => {
      for (const element of [...behind, ...over]) element.toggleAttribute('still', still);
    },
  );
  new BoardEffects(service, reducedMotion, app.decoration).start();

  let scenery: HTMLElement | undefined;
  async function followTheme(): Promise<void> {
    const { theme, symbols } = preferences.value;
    // The page starts in this look, so most players never load the others.
    if (!document.documentElement.dataset.theme && theme === 'soft' && !symbols) return;
    const loaded = await Promise.all([app.load('themes'), theme === 'voxel' ? app.load('scenery') : undefined]).catch(
      () => app.notify('Não foi possível carregar o visual. Recarregue a página.'),
    );
    if (!loaded) return;
    const [themes, sceneries] = loaded;
    // Both read the setting afresh: the choice may have changed during the load.
    themes.wearTheme(app);
    scenery ??= sceneries && new sceneries.BbScenery(app);
    if (preferences.value.theme !== 'voxel') scenery?.remove();
    else if (scenery && !scenery.isConnected) document.body.prepend(scenery);
  }
  observe(preferences, () => `${preferences.value.theme} ${preferences.value.symbols}`, followTheme);
}
