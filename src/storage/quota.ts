import { replayIds } from '../model/history.ts';
import { HISTORY, REPLAY } from './history.ts';
import { RESTARTED } from './saved-game.ts';
import { keyOf, type Store } from './store.ts';

/**
 * From now on, a write that finds storage full evicts replays, the least valuable first and only if that makes it fit.
 * An evicted replay becomes an unsaved write, so memory and the mirror still have it.
 */
export function evictReplaysWhenFull(store: Store): void {
  const { raw } = store;
  let isEvicting = false;

  function evictUntil(write: () => boolean, candidates: readonly string[]): boolean {
    const evicted: [string, string][] = [];
    let isWritten = false;
    for (const key of candidates) {
      const text = raw.stored(key);
      if (text === undefined) continue;
      // If not even the same text can be written back, the trouble is not room.
      if (!raw.put(key, text) || !raw.put(key, undefined)) break;
      evicted.unshift([key, text]);
      isWritten = write();
      if (isWritten) break;
    }
    // Those that still fit go back to storage.
    for (const [key, text] of evicted) raw.set(key, text);
    return isWritten;
  }

  raw.makeRoom = (key, write) => {
    // Quarantining a damaged history, and putting a replay back, would both come here again.
    if (isEvicting) return false;
    isEvicting = true;
    const isWritten = evictUntil(write, replaysWorthLessThan(store, key));
    isEvicting = false;
    return isWritten;
  };
}

/** Writes what only memory holds, replays last. Returns the keys still unsaved that the player should be warned of. */
export function retryUnsaved({ raw }: Store): string[] {
  const keys = [...raw.unsaved.keys()].sort((a, b) => Number(isReplay(a)) - Number(isReplay(b)));
  const failed = keys.filter((key) => !raw.set(key, raw.get(key)));
  // A removal loses nothing by waiting.
  return failed.filter((key) => !isReplay(key) && key !== RESTARTED.name && raw.get(key) !== undefined);
}

function isReplay(key: string): boolean {
  return key.startsWith(`${REPLAY.name}:`);
}

/** The least valuable first, beginning with those of games that are neither among the best nor the latest. */
function replaysWorthLessThan(store: Store, key: string): string[] {
  const wanted = [...replayIds(store.read(HISTORY) ?? { games: [] })].map((id) => keyOf(REPLAY, id)).reverse();
  const unwanted = store.raw.keys().filter((other) => isReplay(other) && !wanted.includes(other));
  const all = [...unwanted.sort(), ...wanted];
  return isReplay(key) ? all.slice(0, Math.max(0, all.indexOf(key))) : all;
}
