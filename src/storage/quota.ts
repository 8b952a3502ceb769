import { replayIds } from '../model/history.ts';
import { HISTORY, REPLAY } from './history.ts';
import { RESTARTED } from './match.ts';
import { keyOf, type Store } from './store.ts';

/** From now on, a write that finds storage full pushes out replays: the least valuable first, and none in vain. */
export function evictReplaysWhenFull(store: Store): void {
  const { raw } = store;
  let isBusy = false;

  function makeRoom(key: string, write: () => boolean): boolean {
    const givenUp: [string, string][] = [];
    for (const other of replaysWorthLessThan(store, key)) {
      const text = raw.stored(other);
      if (text === undefined) continue;
      // If not even the same text can be written back, the trouble is not room.
      if (!raw.put(other, text) || !raw.put(other, undefined)) break;
      givenUp.unshift([other, text]);
      if (!write()) continue;
      // A large one may have left room for small ones that went before it, or the failure may just have passed.
      for (const replay of givenUp) raw.put(...replay);
      return true;
    }
    for (const [other, text] of givenUp) raw.set(other, text);
    return false;
  }

  raw.makeRoom = (key, write) => {
    // Reading the history can set it aside as damaged, and putting a replay back can fail: both would come here again.
    if (isBusy) return false;
    isBusy = true;
    const isWritten = makeRoom(key, write);
    isBusy = false;
    return isWritten;
  };
}

/** Writes what only memory holds, replays last. Gives the keys still unsaved that the player would miss. */
export function retryUnsaved({ raw }: Store): string[] {
  const keys = [...raw.unsaved.keys()].sort((a, b) => Number(isReplay(a)) - Number(isReplay(b)));
  const failed = keys.filter((key) => !raw.set(key, raw.get(key)));
  // Setting a damaged value aside loses nothing by waiting, and neither does any other removal.
  return failed.filter((key) => !isReplay(key) && key !== RESTARTED.name && raw.get(key) !== undefined);
}

function isReplay(key: string): boolean {
  return key.startsWith(`${REPLAY.name}:`);
}

/** The least valuable first. Those that the history does not ask for come before all others. */
function replaysWorthLessThan(store: Store, key: string): string[] {
  const wanted = [...replayIds(store.read(HISTORY) ?? { games: [] })].map((id) => keyOf(REPLAY, id)).reverse();
  const unwanted = store.raw.keys().filter((other) => isReplay(other) && !wanted.includes(other));
  const all = [...unwanted.sort(), ...wanted];
  return isReplay(key) ? all.slice(0, Math.max(0, all.indexOf(key))) : all;
}
