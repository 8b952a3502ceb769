import * as v from 'valibot';
import { JsonObject } from '../model/json.ts';
import type { StoredSettings } from '../model/settings.ts';
import type { Format } from './format.ts';

/** Far more than any setting needs. Unknown ones are written back, and `JSON.stringify` overflows on a deep one. */
const MAX_DEPTH = 16;

export function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** Kept as they were written; `settingsOf` says what they mean. So a new setting needs no new version. */
export const SETTINGS: Format<StoredSettings> = {
  name: 'settings',
  migrations: [],
  schema: v.pipe(
    JsonObject,
    v.check((settings) => isShallow(settings)),
  ),
};
