import { GameService } from '../service/game-service.ts';
import { Preferences } from '../service/preferences.ts';
import { LocalStorage } from '../storage/local.ts';
import { holdOldOpenGames } from '../storage/migrations/open-games.ts';
import { Store } from '../storage/store.ts';

export interface Core {
  readonly store: Store;
  readonly preferences: Preferences;
  readonly service: GameService;
}

/** The game without its screen. `storage` is a function because merely reading `localStorage` can throw. */
export function createCore(storage: () => Storage, wasOnScreen?: (gameId: string) => boolean): Core {
  const store = new Store(new LocalStorage(storage));
  holdOldOpenGames(store);
  const preferences = new Preferences(store);
  return { store, preferences, service: new GameService(store, preferences, wasOnScreen) };
}
