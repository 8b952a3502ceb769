import { Controls } from '../input/controls.ts';
import { Installer } from '../platform/install.ts';
import { OfflineStatus } from '../platform/offline-status.ts';
import { recall } from '../platform/tab-memory.ts';
import type { Decoration } from '../render/board-painter.ts';
import { SOFT } from '../render/themes/soft.ts';
import { GameService } from '../service/game-service.ts';
import { Value } from '../service/observable.ts';
import { Preferences } from '../service/preferences.ts';
import { SafeStorage } from '../storage/safe-storage.ts';
import { type StorageProblem, Store } from '../storage/store.ts';
import type { App, ResultParts } from '../ui/app.ts';
import { gameScreens } from './game-screens.ts';
import { ScreenStack } from './screen-stack.ts';

export interface Platform {
  /** Holds the shell's elements. */
  readonly main: HTMLElement;
  /** A function, because merely reading `localStorage` can throw. */
  readonly storage: () => Storage;
}

/** Makes the one of everything. */
export function createApp({ main, storage }: Platform): App {
  const storageProblems = new Value<readonly StorageProblem[]>([]);
  const store = new Store(new SafeStorage(storage), (problem) =>
    storageProblems.set(withProblem(storageProblems.value, problem)),
  );
  const preferences = new Preferences(store);
  const service = new GameService(store, preferences, (id) => id === recall('result'));
  const controls = new Controls(service, preferences);
  const notices = new Value<readonly string[]>([]);
  const offline = new OfflineStatus();

  const app: App = {
    main,
    store,
    storageProblems,
    preferences,
    service,
    controls,
    notices,
    screens: new ScreenStack(service, gameScreens(main, controls)),
    offline,
    installer: new Installer(offline),
    theme: new Value(SOFT),
    decoration: new Value<Decoration | undefined>(undefined),
    reducedMotion: new Value(false),
    keyboardUsed: new Value(false),
    padLayout: new Value<string | undefined>(undefined),
    resultParts: new Value<ResultParts | undefined>(undefined),
    slot: (name) => main.querySelector(`[data-slot="${name}"]`) as HTMLElement,
    notify: (text) => notices.set([...notices.value.filter((other) => other !== text), text]),
    load: (name) => import('./complete.ts').then(({ loadFeature }) => loadFeature(name)),
    open(name, use) {
      service.pause();
      app.load(name).then(use, () => app.notify('Não foi possível abrir. Recarregue a página e tente de novo.'));
    },
  };
  return app;
}

/** Each kind of trouble is told once. */
function withProblem(known: readonly StorageProblem[], problem: StorageProblem): readonly StorageProblem[] {
  const isSame = ({ fault, name }: StorageProblem): boolean =>
    fault === problem.fault && (fault === 'unsaved' || name === problem.name);
  return known.some(isSame) ? known : [...known, problem];
}
