import type { Controls } from '../input/controls.ts';
import type { Screens } from '../input/screen.ts';
import type { Installer } from '../platform/install.ts';
import type { OfflineStatus } from '../platform/offline-status.ts';
import type { Decoration } from '../render/board-painter.ts';
import type { Theme } from '../render/theme.ts';
import type { GameService } from '../service/game-service.ts';
import type { Value } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';
import type { StorageProblem, Store } from '../storage/store.ts';

/** What each feature exports, by its name. `app/features.ts` fills this in, so that nothing here imports upward. */
// biome-ignore lint/suspicious/noEmptyInterface: it is merged with the declaration beside the table of features.
export interface Features {}

/** What a finished game's screen has beyond its basics, as Lit content for each of its places. */
export interface ResultParts {
  readonly sentence: unknown;
  readonly recap: unknown;
  readonly choices: unknown;
}

/** What elements and features are handed. They meet one another only through this. */
export interface App {
  readonly main: HTMLElement;
  readonly store: Store;
  /** The kinds of trouble that storage has met, each once. A list, because some come before anyone listens. */
  readonly storageProblems: Value<readonly StorageProblem[]>;
  readonly preferences: Preferences;
  readonly service: GameService;
  readonly controls: Controls;
  readonly screens: Screens;
  readonly installer: Installer;
  readonly offline: OfflineStatus;

  readonly theme: Value<Theme>;
  readonly decoration: Value<Decoration | undefined>;
  readonly reducedMotion: Value<boolean>;
  readonly keyboardUsed: Value<boolean>;
  /** The layout of the pad that was last used or plugged in, if there is one. */
  readonly padLayout: Value<string | undefined>;
  readonly resultParts: Value<ResultParts | undefined>;
  /** Messages waiting to be read, the newest last. */
  readonly notices: Value<readonly string[]>;

  /** A place that the shell marks with `data-slot`, for a feature to fill. */
  slot(name: string): HTMLElement;
  notify(text: string): void;
  /** Rejects if the feature's code cannot be fetched. */
  load<Name extends keyof Features>(name: Name): Promise<Features[Name]>;
  /** For what the player has asked for: pauses, loads the feature, and says so if it cannot. */
  open<Name extends keyof Features>(name: Name, use: (feature: Features[Name]) => unknown): void;
}
