import { type History, replayIds, withGame } from '../model/history.ts';
import type { Match } from '../model/match.ts';
import { NO_RECORDS, withScore } from '../model/records.ts';
import { atOnce } from '../replay/at-once.ts';
import { encoding } from '../replay/code.ts';
import { Timeline } from '../replay/timeline.ts';
import { HISTORY, historyIn, REPLAY } from './history.ts';
import { FINISHED } from './match.ts';
import { RECORDS } from './records.ts';
import type { Store } from './store.ts';

/**
 * Moves finished games into the history. Safe to repeat, in any tab, and to be killed at any step. `codes` are replays
 * that have been made beforehand, by the id of their game.
 */
export function archiveFinished(store: Store, codes?: ReadonlyMap<string, string>): void {
  for (const id of store.ids(FINISHED)) {
    const match = store.read(FINISHED, id);
    if (!match) continue;
    const before = historyIn(store);
    const history = withGame(before, match);
    const isStored = store.write(HISTORY, history);
    const isWanted = replayIds(history).has(id) && !store.read(REPLAY, id);
    const code = isWanted && (codes?.get(id) ?? atOnce(replayCodeOf(match)));
    if (code) store.tryWrite(REPLAY, code, id);
    if (isStored) store.write(FINISHED, undefined, id);
    dropOldReplays(store, before, history);
  }
}

/** Nothing, if the game's log does not lead to its result. */
export function* replayCodeOf(match: Match): Generator<void, string | undefined> {
  const timeline = yield* Timeline.provingFinished(match);
  return timeline && (yield* encoding(timeline.replay));
}

/** Only those that have just lost their place: one that a damaged history no longer lists is left alone. */
export function dropOldReplays(store: Store, before: History, after: History): void {
  const wanted = replayIds(after);
  for (const id of replayIds(before)) if (!wanted.has(id)) store.tryWrite(REPLAY, undefined, id);
}

/** Records that were damaged come back, as far as the history knows them. */
export function restoreRecords(store: Store): void {
  const stored = store.read(RECORDS) ?? NO_RECORDS;
  const missed = historyIn(store).games.filter(({ pace, score }) => score > stored[pace]);
  const records = missed.reduce(withScore, stored);
  if (missed.length > 0) store.write(RECORDS, records);
}
