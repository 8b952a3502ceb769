// What an import must decide before its records are merged: which of its games are ours, and which settings to take.
import { firstIdOf, idByContent, isSameCourse, ledTo } from '../model/divergence.ts';
import { isDeepEqual } from '../model/json.ts';
import { canWait, type SavedGame } from '../model/saved-game.ts';
import { isChoice, type StoredSettings, settingsOf } from '../model/settings.ts';
import type { Replay } from '../replay/code.ts';
import { HISTORY_ENTRY } from './history.ts';
import type { Bundle } from './kind.ts';
import { OPEN_GAME, type OpenGame } from './saved-game.ts';
import type { Store } from './store.ts';

/** The id that each of the backup's finished games has here, where that is another. */
export function localIds(store: Store, theirs: Bundle): Map<string, string> {
  const [finished, open] = [store.of(HISTORY_ENTRY), store.of(OPEN_GAME)];
  const ours = finished.all.filter(({ id }) => id.includes('--'));
  const diverged = new Map(ours.map((entry) => [idByContent(entry), entry.id]));
  const ids = new Map<string, string>();
  for (const entry of theirs.of(HISTORY_ENTRY)) {
    const first = finished.get(firstIdOf(entry));
    if (!first && !open.get(entry.id)?.saved && diverged.size === 0) continue;
    const contentId = idByContent(entry);
    const same = first && idByContent(first) === contentId ? first.id : diverged.get(contentId);
    const isTaken = finished.get(entry.id) || open.get(entry.id)?.saved;
    ids.set(entry.id, same ?? (isTaken ? contentId : entry.id));
  }
  return ids;
}

/**
 * The record that brings in one of the backup's unfinished games: as a waiting game, or as a later state of one that is
 * open here. There is none if this device has already played it further, or to its end.
 */
export async function openGameFor(
  store: Store,
  saved: SavedGame,
  replayOf: (gameId: string) => Promise<Replay | undefined>,
): Promise<OpenGame | undefined> {
  if (!canWait(saved)) return undefined;
  const finished = store.of(HISTORY_ENTRY).all.filter(({ id }) => firstIdOf({ id }) === firstIdOf(saved));
  for (const entry of finished) if (ledTo(saved, entry, await replayOf(entry.id))) return undefined;

  const open = store.of(OPEN_GAME);
  const ours = open.all.find((each) => each.saved && isSameCourse(each.saved, saved));
  if (ours?.saved) {
    const [their, our] = [saved, ours.saved].map(({ game, log }) => (log?.count ?? 0) + game.pieces) as [
      number,
      number,
    ];
    return their > our ? { ...ours, saved: { ...saved, id: ours.id } } : undefined;
  }
  const id = finished.length > 0 || open.get(saved.id)?.saved ? idByContent(saved) : saved.id;
  return { id, order: 0, revision: store.nextOrder(), saved: { ...saved, id } };
}

/** The backup's settings, with each invalid one replaced by its default. */
export function repairSettings({ revisions: _, ...written }: StoredSettings): {
  settings: StoredSettings;
  invalid: number;
} {
  const replaced = Object.entries(settingsOf(written)).filter(
    ([name, value]) => name in written && !isDeepEqual(written[name], value),
  );
  return { settings: { ...written, ...Object.fromEntries(replaced) }, invalid: replaced.length };
}

/** Splits the backup's differing settings: `free` were never set on this device, and `held` were. */
export function splitSettings(ours: StoredSettings, theirs: StoredSettings): Record<'free' | 'held', StoredSettings> {
  const [own, their] = [settingsOf(ours), settingsOf(theirs)];
  const current: StoredSettings = { ...ours, ...own };
  // The keys of both sides need their labels.
  const keyLabels = { ...their.keyLabels, ...own.keyLabels };
  const offered = Object.entries({ ...theirs, keyLabels, nickname: own.nickname || their.nickname });
  const different = offered.filter(([name, value]) => !isDeepEqual(current[name], value));
  const isFree = (name: string): boolean => !Object.hasOwn(ours, name) || name === 'keyLabels' || name === 'nickname';
  return {
    free: Object.fromEntries(different.filter(([name]) => isFree(name))),
    held: Object.fromEntries(different.filter(([name]) => !isFree(name) && isChoice(name))),
  };
}
