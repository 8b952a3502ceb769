import { type History, replayIds, sumOf } from '../model/history.ts';
import { localIds, mergeHistories } from '../model/history-merge.ts';
import { isDeepEqual } from '../model/json.ts';
import { bestOf, NO_RECORDS, withScore } from '../model/records.ts';
import { canWait, newId, type SavedGame } from '../model/saved-game.ts';
import { DEFAULT_SETTINGS, isChoice, type StoredSettings, settingsOf } from '../model/settings.ts';
import type { Backup } from './backup-file.ts';
import type { Format } from './format.ts';
import { HISTORY, historyIn, REPLAY } from './history.ts';
import { MERGEABLE, migrateLegacyKeys } from './mergeable.ts';
import { RECORDS } from './records.ts';
import { SAVED_GAME, WAITING } from './saved-game.ts';
import { SETTINGS } from './settings.ts';
import type { Store } from './store.ts';

/** What an import did. Parts go by the name of their format, and one that brought nothing new is in neither list. */
export interface Imported {
  readonly stored: readonly string[];
  /** Storage would not take these, and they are as they were. */
  readonly refused: readonly string[];
  /** New finished games. `unlisted` of them are too old for the list, and count only in the totals. */
  readonly games: { readonly added: number; readonly unlisted: number };
  /** Unfinished games that are new, or further on than the device had them. */
  readonly unfinished: number;
  readonly replays: { readonly added: number; readonly refused: number };
  /** The backup's settings that would replace the device's. They wait for the player's consent. */
  readonly heldSettings: StoredSettings;
}

/** Stores a merged value if it differs and fits, and gives the value that storage has then. */
type Update = <T>(format: Format<T>, before: T, after: T) => T;

export function collectBackup(store: Store): Backup {
  migrateLegacyKeys(store);
  const replays = store.ids(REPLAY).map((id) => [id, store.read(REPLAY, id)]);
  const mergeable = MERGEABLE.map(({ format }) => [format.name, store.read(format)]);
  return {
    records: store.read(RECORDS) ?? NO_RECORDS,
    settings: { ...DEFAULT_SETTINGS, ...store.read(SETTINGS) },
    history: historyIn(store),
    unfinished: unfinishedGames(store),
    replays: Object.fromEntries(replays.filter(([, code]) => code)),
    mergeable: Object.fromEntries(mergeable.filter(([, value]) => value)),
  };
}

/** Only adds, and evicts nothing to make room. So each part can be stored without the others. */
export function mergeBackup(store: Store, backup: Backup): Imported {
  const stored: string[] = [];
  const refused: string[] = [];
  const update: Update = (format, before, after) => {
    if (isDeepEqual(before, after)) return before;
    const isStored = store.writeIfRoom(format, after);
    (isStored ? stored : refused).push(format.name);
    return isStored ? after : before;
  };

  migrateLegacyKeys(store);
  const records = store.read(RECORDS) ?? NO_RECORDS;
  const theirRecords = backup.records ?? (backup.history?.games ?? []).reduce(withScore, NO_RECORDS);
  update(RECORDS, records, bestOf(records, theirRecords));

  const settings = store.read(SETTINGS) ?? {};
  const { free, held } = splitSettings(settings, backup.settings ?? {});
  update(SETTINGS, settings, { ...settings, ...free });

  const before = historyIn(store);
  const theirs = withLocalIds(backup, before);
  const history = update(HISTORY, before, mergeHistories(before, theirs.history ?? before));
  const unfinished = mergeUnfinished(store, backup.unfinished, history, update);

  for (const { format, merge } of MERGEABLE) {
    const [own, their] = [store.read(format), backup.mergeable[format.name]];
    if (their) update(format, own, merge(own ?? their, their));
  }

  const replays = mergeReplays(store, theirs.replays, before, history);
  return { stored, refused, games: newGames(before, history), unfinished, replays, heldSettings: held };
}

/** Stores settings that the player has agreed to, and gives those that they replace. Nothing, if storage refuses. */
export function replaceSettings(store: Store, settings: StoredSettings): StoredSettings | undefined {
  const before = store.read(SETTINGS) ?? {};
  const replaced = Object.fromEntries(Object.keys(settings).map((name) => [name, before[name]]));
  return store.writeIfRoom(SETTINGS, { ...before, ...settings }) ? replaced : undefined;
}

function withLocalIds({ history, replays }: Backup, ours: History): Pick<Backup, 'history' | 'replays'> {
  if (!history) return { history, replays };
  const ids = localIds(ours, history);
  const local = (id: string): string => ids.get(id) ?? id;
  const games = new Map(history.games.map((game) => [local(game.id), { ...game, id: local(game.id) }]));
  return {
    history: { ...history, games: [...games.values()] },
    replays: Object.fromEntries(Object.entries(replays).map(([id, code]) => [local(id), code])),
  };
}

/** The waiting games and then the saved one. */
function unfinishedGames(store: Store): SavedGame[] {
  const saved = store.read(SAVED_GAME);
  const waiting = (store.read(WAITING) ?? []).filter(({ id }) => id !== saved?.id);
  return [...waiting, ...(saved ? [saved] : [])].filter(canWait);
}

/** The backup's games join the waiting ones, so the game on screen stays. Returns how many were added or advanced. */
function mergeUnfinished(store: Store, theirs: readonly SavedGame[], history: History, update: Update): number {
  const ended = new Set(history.games.map(({ id }) => id));
  function updated(own: SavedGame): SavedGame {
    // It was finished on the other device. Under its old id, finishing it here too would not be recorded.
    if (!own.game.over && ended.has(own.id)) return { ...own, id: newId() };
    return theirs.find((their) => isContinuation(their, own)) ?? own;
  }

  const saved = store.read(SAVED_GAME);
  const waiting = store.read(WAITING) ?? [];
  const known = new Set([...ended, saved?.id, ...waiting.map(({ id }) => id)]);
  const added = theirs.filter(({ id }) => !known.has(id));
  const games = [
    saved && update(SAVED_GAME, saved, updated(saved)),
    ...update(WAITING, waiting, [...waiting.map(updated), ...added]),
  ];
  return theirs.filter((their) => games.includes(their)).length;
}

function isContinuation(later: SavedGame, { id, game, log }: SavedGame): boolean {
  return (
    later.id === id &&
    later.game.time >= game.time &&
    later.game.pieces > game.pieces &&
    !!log &&
    !!later.log?.text.startsWith(log.text)
  );
}

/** A replay of the device's stays, however many better ones arrive, for as long as its game is listed. */
function mergeReplays(store: Store, theirs: Backup['replays'], before: History, after: History): Imported['replays'] {
  const listed = new Set(after.games.map(({ id }) => id));
  for (const { id } of before.games) if (!listed.has(id)) store.tryWrite(REPLAY, undefined, id);

  const ours = new Set(store.ids(REPLAY));
  const wanted = [...replayIds(after)].filter((id) => Object.hasOwn(theirs, id) && !ours.has(id));
  const added = wanted.filter((id) => store.writeIfRoom(REPLAY, theirs[id] as string, id)).length;
  return { added, refused: wanted.length - added };
}

/** Splits the backup's differing settings: `free` were never set on this device, and `held` were. */
function splitSettings(ours: StoredSettings, theirs: StoredSettings): Record<'free' | 'held', StoredSettings> {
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

function newGames(before: History, after: History): Imported['games'] {
  const countOf = ({ totals }: History): number => sumOf(Object.values(totals)).games;
  const known = new Set(before.games.map(({ id }) => id));
  const listed = after.games.filter(({ id }) => !known.has(id)).length;
  const added = Math.max(listed, countOf(after) - countOf(before));
  return { added, unlisted: added - listed };
}
