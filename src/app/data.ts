import type { Archive } from '../service/archive.ts';
import { Backups } from '../service/backups.ts';
import { GameHistory } from '../service/game-history.ts';
import { makeSecret } from '../service/identity.ts';
import { Rounds } from '../service/rounds.ts';
import { followTarget } from '../service/targets.ts';
import type { Core } from './core.ts';

export interface DataServices {
  readonly history: GameHistory;
  readonly rounds: Rounds;
  readonly backups: Backups;
}

/** Creates the services that need all of the player's data. Call it once the archive has been read. */
export function createDataServices({ store, service, preferences }: Core, archive: Archive): DataServices {
  const history = new GameHistory(store, archive, service);
  makeSecret(store);
  const rounds = new Rounds(store, preferences, service, history);
  followTarget(service, history, rounds);
  return { history, rounds, backups: new Backups({ store, archive, history, service, preferences }) };
}
