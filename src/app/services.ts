import { signal } from '@preact/signals-core';
import { Controls } from '../input/controls.ts';
import { StrayPresses } from '../input/stray-presses.ts';
import { Installer } from '../platform/install.ts';
import { OfflineStatus } from '../platform/offline-status.ts';
import { recall } from '../platform/tab-memory.ts';
import type { Decoration } from '../render/board-painter.ts';
import { watch } from '../service/emitter.ts';
import { GameService } from '../service/game-service.ts';
import { Preferences } from '../service/preferences.ts';
import { SafeStorage } from '../storage/safe-storage.ts';
import { type StorageProblem, Store } from '../storage/store.ts';
import { chosenTheme, prefersReducedMotion } from '../ui/appearance.ts';
import type { Services } from '../ui/contexts.ts';
import { FeatureLoader } from '../ui/feature-loader.ts';
import { Notices } from '../ui/notices.ts';
import { type GameView, ScreenStack } from './screen-stack.ts';

/** Creates the app's services. `storage` is a function because merely reading `localStorage` can throw. */
export function createServices(view: GameView, storage: () => Storage): Services & { readonly store: Store } {
  const storageProblems = signal<readonly StorageProblem[]>([]);
  const store = new Store(new SafeStorage(storage), (problem) => {
    storageProblems.value = withProblem(storageProblems.peek(), problem);
  });
  const preferences = new Preferences(store);
  const service = new GameService(store, preferences, (id) => id === recall('result'));
  const controls = new Controls(service, preferences);
  const screens = new ScreenStack(service, controls, view);
  const offline = new OfflineStatus();
  const loader = new FeatureLoader(service);
  askForRoom(service, loader);

  return {
    store,
    storageProblems,
    preferences,
    service,
    results: service.results,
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

/** Lists each kind of problem once. */
function withProblem(known: readonly StorageProblem[], problem: StorageProblem): readonly StorageProblem[] {
  const isSame = ({ fault, name }: StorageProblem): boolean =>
    fault === problem.fault && (fault === 'unsaved' || name === problem.name);
  return known.some(isSame) ? known : [...known, problem];
}
