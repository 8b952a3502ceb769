import { type Context, ContextProvider, createContext } from '@lit/context';
import type { Controls } from '../input/controls.ts';
import type { Screens } from '../input/screen.ts';
import type { Installer } from '../platform/install.ts';
import type { OfflineStatus } from '../platform/offline-status.ts';
import type { Decoration } from '../render/board-painter.ts';
import type { Theme } from '../render/theme.ts';
import type { GameService } from '../service/game-service.ts';
import type { StorageProblem } from '../service/mirror-sync.ts';
import type { Value } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Results } from '../service/results.ts';
import type { Reviews } from '../service/reviews.ts';
import type { Rounds } from '../service/rounds.ts';
import type { FeatureLoader } from './feature-loader.ts';
import type { Navigation } from './navigation.ts';
import type { Notices } from './notices.ts';

/** Everything that is shared. An element consumes the contexts that it needs; a function takes a `Pick` of this. */
export interface Services {
  /** A list, because some problems come before anyone listens. */
  readonly storageProblems: Value<readonly StorageProblem[]>;
  readonly preferences: Preferences;
  readonly service: GameService;
  readonly results: Results;
  readonly controls: Controls;
  /** True just after a game ends, while the result ignores input. */
  readonly resultGuard: Value<boolean>;
  readonly screens: Screens;
  readonly loader: FeatureLoader;
  readonly notices: Notices;
  readonly offline: OfflineStatus;
  readonly installer: Installer;
  readonly theme: Value<Theme>;
  readonly reducedMotion: Value<boolean>;
  /** The effects that the board paints now. */
  readonly decoration: Value<Decoration | undefined>;
  readonly keyboardUsed: Value<boolean>;
  /** The layout of the gamepad that was last used or plugged in, if there is one. */
  readonly padLayout: Value<string | undefined>;
}

/** A service's context has the service's name as its key. */
function contextFor<Name extends keyof Services>(name: Name): Context<unknown, Services[Name]> {
  return createContext<Services[Name]>(name);
}

export const storageProblemsContext = contextFor('storageProblems');
export const preferencesContext = contextFor('preferences');
export const serviceContext = contextFor('service');
export const resultsContext = contextFor('results');
export const controlsContext = contextFor('controls');
export const resultGuardContext = contextFor('resultGuard');
export const screensContext = contextFor('screens');
export const loaderContext = contextFor('loader');
export const noticesContext = contextFor('notices');
export const offlineContext = contextFor('offline');
export const installerContext = contextFor('installer');
export const themeContext = contextFor('theme');
export const reducedMotionContext = contextFor('reducedMotion');
export const decorationContext = contextFor('decoration');
export const keyboardUsedContext = contextFor('keyboardUsed');
export const padLayoutContext = contextFor('padLayout');

/** Provided by the second script, for its own elements. The first script's go through the loader. */
export const navigationContext = createContext<Navigation>('navigation');

/** Also provided by the second script. */
export const reviewsContext = createContext<Reviews>('reviews');
export const roundsContext = createContext<Rounds>('rounds');

/** Makes the services available to every element inside `root`. */
export function provideServices(root: HTMLElement, services: Partial<Services>): void {
  for (const [name, initialValue] of Object.entries(services)) {
    new ContextProvider(root, { context: createContext(name), initialValue });
  }
}
