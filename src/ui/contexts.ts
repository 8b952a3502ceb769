import { type Context, ContextProvider, createContext } from '@lit/context';
import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { Controls } from '../input/controls.ts';
import type { Screens } from '../input/screen.ts';
import type { StrayPresses } from '../input/stray-presses.ts';
import type { Installer } from '../platform/install.ts';
import type { OfflineStatus } from '../platform/offline-status.ts';
import type { Decoration } from '../render/board-painter.ts';
import type { Theme } from '../render/theme.ts';
import type { GameHistory } from '../service/game-history.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import type { Reviews } from '../service/reviews.ts';
import type { Rounds } from '../service/rounds.ts';
import type { FeatureLoader } from './feature-loader.ts';
import type { Navigation } from './navigation.ts';
import type { Notices } from './notices.ts';

/** Everything that is shared. An element gets it from `AppElement`; a function takes a `Pick` of this. */
export interface Services {
  readonly preferences: Preferences;
  readonly service: GameService;
  readonly controls: Controls;
  readonly strayPresses: StrayPresses;
  readonly screens: Screens;
  readonly loader: FeatureLoader;
  readonly notices: Notices;
  readonly offline: OfflineStatus;
  readonly installer: Installer;
  readonly theme: ReadonlySignal<Theme>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** The effects that the board paints now. */
  readonly decoration: Signal<Decoration | undefined>;
  readonly keyboardUsed: Signal<boolean>;
  /** The layout of the gamepad that was last used or plugged in, if there is one. */
  readonly padLayout: Signal<string | undefined>;
}

export const servicesContext = createContext<Services>('services');

// The second script provides the rest, for its own elements. The first script's go through the loader.
export const navigationContext = createContext<Navigation>('navigation');
export const historyContext = createContext<GameHistory>('history');
export const reviewsContext = createContext<Reviews>('reviews');
export const roundsContext = createContext<Rounds>('rounds');

/** Makes a value available to every element on the page. */
export function provide<T>(context: Context<unknown, T>, initialValue: T): void {
  new ContextProvider(document.body, { context, initialValue });
}
