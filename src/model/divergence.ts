// A backup can put one game on two devices, where it may go two ways. Then both are kept, under different ids.
import { checksum } from '../replay/checksum.ts';
import type { Replay } from '../replay/code.ts';
import { entriesOf } from '../replay/log.ts';
import type { HistoryEntry } from './history.ts';
import { isDeepEqual } from './json.ts';
import type { SavedGame } from './saved-game.ts';

/** The id that a game had before it diverged. */
export function firstIdOf({ id }: { readonly id: string }): string {
  return id.replace(/--.*/, '').slice(0, 27);
}

/** Every device makes the same id for the same copy, so importing it twice adds it once. */
export function idByContent(copy: HistoryEntry | SavedGame): string {
  const { score, pieces, duration } = 'game' in copy ? { ...copy.game, duration: copy.game.time } : copy;
  return `${firstIdOf(copy)}--${checksum(`${score} ${pieces} ${duration}`)}`;
}

/** Whether one copy is the other, played on. Without their logs, only equal copies are known to be. */
export function isSameCourse(a: SavedGame, b: SavedGame): boolean {
  if (firstIdOf(a) !== firstIdOf(b)) return false;
  if (!a.log || !b.log) return isDeepEqual(a.game, b.game);
  return a.log.text.startsWith(b.log.text) || b.log.text.startsWith(a.log.text);
}

/** Whether a finished game is this one, played on. Without its replay, it is taken to be if it got as far. */
export function ledTo({ game, log }: SavedGame, finished: HistoryEntry, replay: Replay | undefined): boolean {
  if (!log || !replay) return game.pieces <= finished.pieces;
  return isDeepEqual(entriesOf(log), replay.entries.slice(0, log.count));
}
