import { anything, type Schema, shaped, wholeNumber } from './schema.ts';

/** How one kind of data is stored. On disk it is `{ "version": n, "data": … }`. */
export interface Format<T> {
  readonly name: string;
  /** `migrations[n - 1]` turns the data of version n into version n + 1. Adding one is what raises the version. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  readonly schema: Schema<T>;
}

export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

export type Opened<T> = { readonly value: T } | { readonly fault: 'damaged' | 'newer' };

/** The latest moment that a `Date` can hold. */
export const Timestamp = wholeNumber(0, 8.64e15);

const Versioned = shaped({ version: wholeNumber(1), data: anything });

export function seal<T>(format: Format<T>, data: T): Envelope {
  return { version: format.migrations.length + 1, data };
}

/** The one way in for outside data: brings it to today's version, then checks it. Never throws. */
export function open<T>(format: Format<T>, envelope: () => unknown): Opened<T> {
  try {
    const { version, data } = Versioned(envelope());
    if (version > format.migrations.length + 1) return { fault: 'newer' };
    const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
    return { value: format.schema(current) };
  } catch {
    return { fault: 'damaged' };
  }
}
