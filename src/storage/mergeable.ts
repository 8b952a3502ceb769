import { mergeRecordScores, mergeUnfinishedRecords } from '../model/records.ts';
import { mergeRounds } from '../model/round.ts';
import { ATTEMPTS } from './attempts.ts';
import type { Format } from './format.ts';
import { RECORD_SCORES, UNFINISHED_RECORDS } from './records.ts';
import { CHALLENGES, mergeSecrets, mergeSent, ROUNDS, roundsWithPending, SECRETS, SENT } from './rounds.ts';
import type { Store } from './store.ts';

/** Reads a format's value from storage, or from a backup. */
export type Reader = <T>(format: Format<T>) => T | undefined;

/** A stored value, and how two versions of it become one. */
export interface Mergeable<T> {
  readonly format: Format<T>;
  /** Must only add to `ours`, short of a cap that drops the oldest. Merging the same value again changes nothing. */
  merge(ours: T, theirs: T): T;
  /** The formats that this one replaced. Wherever any of them turns up, they are converted and merged in. */
  readonly legacy?: { readonly formats: readonly Format<unknown>[]; convert(read: Reader): T };
}

/** A format listed here is exported, merged on import, and merged on recovery from the mirror. */
export const MERGEABLE: readonly Mergeable<unknown>[] = [
  { format: RECORD_SCORES, merge: mergeRecordScores },
  { format: UNFINISHED_RECORDS, merge: mergeUnfinishedRecords },
  { format: SECRETS, merge: mergeSecrets },
  { format: SENT, merge: mergeSent },
  { format: ROUNDS, merge: mergeRounds, legacy: { formats: [ATTEMPTS, CHALLENGES], convert: roundsWithPending } },
];

/** A part's value, with whatever `read` has of its legacy formats merged in. */
export function readMigrated<T>({ format, merge, legacy }: Mergeable<T>, read: Reader): T | undefined {
  const current = read(format);
  if (!legacy?.formats.some((old) => read(old) !== undefined)) return current;
  const converted = legacy.convert(read);
  return current === undefined ? converted : merge(current, converted);
}

/** Moves legacy keys into the formats that replaced them. An old key is removed only once the new one is stored. */
export function migrateLegacyKeys(store: Store, parts = MERGEABLE): void {
  const read: Reader = (format) => store.read(format);
  for (const part of parts) {
    const found = part.legacy?.formats.filter((old) => read(old) !== undefined) ?? [];
    if (found.length === 0 || !store.write(part.format, readMigrated(part, read))) continue;
    for (const old of found) store.write(old, undefined);
  }
}
