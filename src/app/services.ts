import { signal } from '@preact/signals-core';
import { Controls } from '../input/controls.ts';
import { StrayPresses } from '../input/stray-presses.ts';
import { Installer } from '../platform/install.ts';
import { OfflineStatus } from '../platform/offline-status.ts';
import { recall } from '../platform/tab-memory.ts';
import type { Decoration } from '../render/board-painter.ts';
import { watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import { chosenTheme, prefersReducedMotion } from '../ui/appearance.ts';
import type { Services } from '../ui/contexts.ts';
import { FeatureLoader } from '../ui/feature-loader.ts';
import { Notices } from '../ui/notices.ts';
import { type Core, createCore } from './core.ts';
import { type GameView, ScreenStack } from './screen-stack.ts';

/** Creates the app's services. */
export function createServices(view: GameView, storage: () => Storage): Services & Core {
  const { store, preferences, service } = createCore(storage, (id) => id === recall('result'));
  const controls = new Controls(service, preferences);
  const screens = new ScreenStack(service, controls, view);
  const offline = new OfflineStatus();
  const loader = new FeatureLoader(service);
  askForRoom(service, loader);

  return {
    store,
    preferences,
    service,
    controls,
    screens,
    strayPresses: new StrayPresses(service, preferences, screens),
    loader,
    notices: new Notices(),
    offline,
    installer: new Installer(offline),
    theme: chosenTheme(preferences),
    reducedMotion: prefersReducedMotion(preferences),
    decoration: signal<Decoration | undefined>(undefined),
    keyboardUsed: signal(false),
    padLayout: signal<string | undefined>(undefined),
  };
}

/** Whichever action finds too many games waiting, the player is asked which to throw away. */
function askForRoom(service: GameService, loader: FeatureLoader): void {
  watch(
    () => service.needsRoom,
    (needsRoom) => needsRoom && loader.open((to) => to.openWaitingGames()),
  );
}
