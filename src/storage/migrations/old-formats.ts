// Releases up to 1.1 kept each list whole, under one key. These read such keys, wherever they are.
import * as v from 'valibot';
import { deserialize, type Format } from '../format.ts';
import { dropIfInvalid } from '../schema.ts';
import type { Store } from '../store.ts';

/** One place that holds old keys: `localStorage`, the mirror or a backup. */
export interface Source {
  read<T>(format: Format<T>, id?: string): T | undefined;
  /** The ids of a format that had one key for each item. */
  ids(format: Format<unknown>): string[];
  /** Notes items that were left out of a list. */
  lost(name: string, count: number): void;
}

export function oldFormat<T>(name: string, schema: v.GenericSchema<unknown, T>): Format<T> {
  return { name, migrations: [], schema };
}

/** A list in which a damaged item costs no other. */
export function lenientList<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, (T | undefined)[]> {
  return v.array(dropIfInvalid(item));
}

export function validItems<T>(source: Source, name: string, items: readonly (T | undefined)[] = []): T[] {
  const valid = items.filter((item) => item !== undefined);
  if (valid.length < items.length) source.lost(name, items.length - valid.length);
  return valid;
}

/** Old keys as `localStorage` or the mirror has them. `unreadable` collects the keys that did not parse. */
export function sourceOf(
  keys: readonly string[],
  textOf: (key: string) => string | undefined,
  report: Store['report'],
): Source {
  return {
    read(format, id) {
      const text = textOf(id ? `${format.name}:${id}` : format.name);
      const parsed = text === undefined ? undefined : deserialize(format, text);
      if (!parsed || 'value' in parsed) return parsed?.value;
      report({ fault: parsed.fault, name: format.name, ...(id && { id }) });
      return undefined;
    },
    ids: ({ name }) => keys.filter((key) => key.startsWith(`${name}:`)).map((key) => key.slice(name.length + 1)),
    lost: (name) => report({ fault: 'damaged', name }),
  };
}
