import { type History, replayIds, sumOf } from '../model/history.ts';
import { merged } from '../model/history-merge.ts';
import { isDeepEqual } from '../model/json.ts';
import { bestOf, NO_RECORDS, withScore } from '../model/records.ts';
import { DEFAULT_SETTINGS, type StoredSettings, settingsOf } from '../model/settings.ts';
import type { Backup } from './backup-file.ts';
import type { Format } from './format.ts';
import { dropOldReplays, HISTORY, historyIn, REPLAY } from './history.ts';
import { MERGEABLE, migrateLegacyKeys } from './mergeable.ts';
import { RECORDS } from './records.ts';
import { SETTINGS } from './settings.ts';
import { keyOf, type Store } from './store.ts';

/** What an import did. Parts go by the name of their format, and one that brought nothing new is in neither list. */
export interface Imported {
  readonly stored: readonly string[];
  /** Storage would not take these, and they are as they were. */
  readonly refused: readonly string[];
  /** New games. `unlisted` of them are too old for the list, and count only in the totals. */
  readonly games: { readonly added: number; readonly unlisted: number };
  /** `givenUp` were here before, and went to make room. */
  readonly replays: { readonly added: number; readonly refused: number; readonly givenUp: number };
  /** The backup's settings that would replace the player's own choices. They wait for consent. */
  readonly heldSettings: StoredSettings;
}

/** What the game notes for itself among the settings. There is no choice in them to ask about. */
const NOTES = ['calmOffered', 'gestureHintSeen', 'keyLabels'];

export function collectBackup(store: Store): Backup {
  migrateLegacyKeys(store);
  const replays = store.ids(REPLAY).map((id) => [id, store.read(REPLAY, id)]);
  const challengeParts = MERGEABLE.map(({ format }) => [format.name, store.read(format)]);
  return {
    records: store.read(RECORDS) ?? NO_RECORDS,
    settings: { ...DEFAULT_SETTINGS, ...store.read(SETTINGS) },
    history: historyIn(store),
    replays: Object.fromEntries(replays.filter(([, code]) => code)),
    challengeParts: Object.fromEntries(challengeParts.filter(([, value]) => value)),
  };
}

/** Keeps the higher records and the games and challenges of both. It only adds, so each part can go in without the others. */
export function mergeBackup(store: Store, backup: Backup): Imported {
  const stored: string[] = [];
  const refused: string[] = [];
  function take<T>(format: Format<T>, before: T, after: T): T {
    if (isDeepEqual(before, after)) return before;
    const isStored = writeOrLeave(store, format, after);
    (isStored ? stored : refused).push(format.name);
    return isStored ? after : before;
  }

  migrateLegacyKeys(store);
  const ownReplays = store.ids(REPLAY);
  const records = store.read(RECORDS) ?? NO_RECORDS;
  take(
    RECORDS,
    records,
    bestOf(records, backup.records ?? (backup.history?.games ?? []).reduce(withScore, NO_RECORDS)),
  );

  const ownSettings = store.read(SETTINGS) ?? {};
  const { free, held } = sortedSettings(ownSettings, backup.settings ?? {});
  take(SETTINGS, ownSettings, { ...ownSettings, ...free });

  const before = historyIn(store);
  const history = take(HISTORY, before, merged(before, backup.history ?? before));
  dropOldReplays(store, before, history);

  for (const { format, merge } of MERGEABLE) {
    const [ours, theirs] = [store.read(format), backup.challengeParts[format.name]];
    if (theirs) take(format, ours, merge(ours ?? theirs, theirs));
  }

  const wanted = [...replayIds(history)];
  const offered = wanted.filter((id) => backup.replays[id] && !ownReplays.includes(id));
  const added = offered.filter((id) => writeOrLeave(store, REPLAY, backup.replays[id], id)).length;
  const givenUp = wanted.filter((id) => ownReplays.includes(id) && !store.read(REPLAY, id)).length;
  const replays = { added, refused: offered.length - added, givenUp };
  return { stored, refused, games: newGames(before, history), replays, heldSettings: held };
}

/** Stores settings that the player has agreed to, and gives those that they replace. Nothing, if storage refuses. */
export function replaceSettings(store: Store, settings: StoredSettings): StoredSettings | undefined {
  const before = store.read(SETTINGS) ?? {};
  const replaced = Object.fromEntries(Object.keys(settings).map((name) => [name, before[name]]));
  return writeOrLeave(store, SETTINGS, { ...before, ...settings }) ? replaced : undefined;
}

/** The player is about to be told whether this was stored, so a refused value must not live on in memory. */
function writeOrLeave<T>(store: Store, format: Format<T>, value: T | undefined, id?: string): boolean {
  const key = keyOf(format, id);
  const [before, text] = [store.read(format, id), store.raw.get(key)];
  if (store.tryWrite(format, value, id)) return true;
  if (store.raw.get(key) === text) store.tryWrite(format, before, id);
  else store.raw.set(key, text);
  return false;
}

/** Of the backup's settings that differ from ours: those that the player never set, and those that they did. */
function sortedSettings(ours: StoredSettings, theirs: StoredSettings): Record<'free' | 'held', StoredSettings> {
  const current: StoredSettings = { ...ours, ...settingsOf(ours) };
  const different = Object.entries(theirs).filter(([name, value]) => !isDeepEqual(current[name], value));
  const isChoice = (name: string): boolean => Object.hasOwn(DEFAULT_SETTINGS, name) && !NOTES.includes(name);
  const free = Object.fromEntries(different.filter(([name]) => !Object.hasOwn(ours, name)));
  const held = Object.fromEntries(different.filter(([name]) => Object.hasOwn(ours, name) && isChoice(name)));
  // The keys of both need their labels.
  const keyLabels = { ...settingsOf(theirs).keyLabels, ...settingsOf(ours).keyLabels };
  return { free: isDeepEqual(keyLabels, current.keyLabels) ? free : { ...free, keyLabels }, held };
}

function newGames(before: History, after: History): Imported['games'] {
  const countOf = ({ totals }: History): number => sumOf(Object.values(totals)).games;
  const known = new Set(before.games.map(({ id }) => id));
  const listed = after.games.filter(({ id }) => !known.has(id)).length;
  const added = Math.max(listed, countOf(after) - countOf(before));
  return { added, unlisted: added - listed };
}
