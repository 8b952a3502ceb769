import * as v from 'valibot';
import { greater, JsonObject } from '../model/json.ts';
import type { StoredSettings } from '../model/settings.ts';
import type { Kind } from './kind.ts';
import { Count, dropIfInvalid } from './schema.ts';

/** Far more than any setting needs. Unknown ones are written back, and `JSON.stringify` overflows on a deep one. */
const MAX_DEPTH = 16;

export function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** A revision rises each time that its setting changes. One with no setting beside it says that the setting was reset. */
export type SettingsRecord = StoredSettings & { readonly revisions?: Readonly<Record<string, number>> | undefined };

function mergeSettings(a: SettingsRecord, b: SettingsRecord): SettingsRecord {
  const names = Object.keys({ ...a, ...b, ...a.revisions, ...b.revisions }).filter((name) => name !== 'revisions');
  const latest = names.map((name) => {
    const versionIn = (record: SettingsRecord) => [record.revisions?.[name], record[name]] as const;
    return [name, ...greater(versionIn(a), versionIn(b))] as const;
  });
  const revised = latest.filter(([, revision]) => revision !== undefined);
  return {
    ...Object.fromEntries(latest.flatMap(([name, , value]) => (value === undefined ? [] : [[name, value]]))),
    revisions: revised.length > 0 ? Object.fromEntries(revised) : undefined,
  };
}

/** Kept as they were written; `settingsOf` says what they mean. So a new setting needs no new version. */
export const SETTINGS: Kind<SettingsRecord> = {
  name: 'settings',
  migrations: [],
  schema: v.pipe(
    JsonObject,
    v.check((settings) => isShallow(settings)),
    v.looseObject({ revisions: dropIfInvalid(v.record(v.string(), Count)) }),
  ),
  merge: mergeSettings,
  homeOf: () => 'local',
};
