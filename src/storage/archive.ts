import { encode } from '../replay/code.ts';
import { Timeline } from '../replay/timeline.ts';
import { emptyHistory, HISTORY, type History, REPLAY, replayIds, withGame } from './history.ts';
import { FINISHED } from './match.ts';
import type { Store } from './store.ts';

/** Moves finished games into the history. Safe to repeat, in any tab, and to be killed at any step. */
export function archiveFinished(store: Store): void {
  for (const id of store.ids(FINISHED)) {
    const match = store.read(FINISHED, id);
    if (!match) continue;
    const history = withGame(store.read(HISTORY) ?? emptyHistory(), match);
    const isStored = store.write(HISTORY, history);
    const timeline = replayIds(history).has(id) && !store.read(REPLAY, id) && Timeline.ofFinished(match);
    if (timeline) store.write(REPLAY, encode(timeline.replay), id);
    if (isStored) {
      store.write(FINISHED, undefined, id);
      dropOldReplays(store, history);
    }
  }
}

export function dropOldReplays(store: Store, history: History): void {
  const wanted = replayIds(history);
  for (const id of store.ids(REPLAY)) if (!wanted.has(id)) store.write(REPLAY, undefined, id);
}
