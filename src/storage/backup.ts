import { merged, replayIds } from '../model/history.ts';
import { bestOf, NO_RECORDS } from '../model/records.ts';
import { DEFAULT_SETTINGS } from '../model/settings.ts';
import { archiveFinished, dropOldReplays } from './archive.ts';
import type { Backup } from './backup-file.ts';
import type { Format } from './format.ts';
import { HISTORY, historyIn, REPLAY } from './history.ts';
import { RECORDS } from './records.ts';
import { SETTINGS } from './settings.ts';
import type { Store } from './store.ts';

type Change = readonly [Format<unknown>, unknown];

export function collectBackup(store: Store): Backup {
  archiveFinished(store);
  const replays = store.ids(REPLAY).map((id) => [id, store.read(REPLAY, id)]);
  return {
    records: store.read(RECORDS) ?? NO_RECORDS,
    settings: { ...DEFAULT_SETTINGS, ...store.read(SETTINGS) },
    history: historyIn(store),
    replays: Object.fromEntries(replays.filter(([, code]) => code)),
  };
}

/** Keeps the higher records and the games of both, and takes the backup's settings. False if nothing could change. */
export function mergeBackup(store: Store, backup: Backup): boolean {
  const before = historyIn(store);
  const history = merged(before, backup.history);
  const records = bestOf(store.read(RECORDS) ?? NO_RECORDS, backup.records);
  // Records go last: another tab that saw them rise would not let them fall back.
  const isStored = writeAllOrNone(store, [
    [HISTORY, history],
    [SETTINGS, backup.settings],
    [RECORDS, records],
  ]);
  if (!isStored) return false;

  dropOldReplays(store, before, history);
  const wanted = replayIds(history);
  for (const [id, code] of Object.entries(backup.replays)) {
    if (wanted.has(id) && !store.read(REPLAY, id)) store.tryWrite(REPLAY, code, id);
  }
  return true;
}

function writeAllOrNone(store: Store, changes: readonly Change[]): boolean {
  const before = changes.map(([format]): Change => [format, store.read(format)]);
  const replays = store.ids(REPLAY).map((id) => [id, store.read(REPLAY, id)] as const);
  const failedAt = changes.findIndex(([format, value]) => !store.tryWrite(format, value));
  if (failedAt < 0) return true;

  for (const [format, value] of before.slice(0, failedAt + 1).reverse()) store.tryWrite(format, value);
  // The attempt may have pushed replays out to make room.
  for (const [id, code] of replays) if (code) store.tryWrite(REPLAY, code, id);
  return false;
}
