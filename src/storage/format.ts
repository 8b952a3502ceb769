import * as v from 'valibot';
import { integer } from './schema.ts';

/** How one kind of data is stored: under the key `name`, as `{ "version": n, "data": … }`. */
export interface Format<T> {
  readonly name: string;
  /** `migrations[n - 1]` turns the data of version n into version n + 1. Adding one is what raises the version. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  readonly schema: v.GenericSchema<unknown, T>;
}

const Envelope = v.object({ version: integer(1), data: v.optional(v.unknown()) });

export type Parsed<T> = { readonly value: T } | { readonly fault: 'damaged' | 'newer' };

export function toEnvelope<T>(format: Format<T>, data: T): v.InferOutput<typeof Envelope> {
  return { version: format.migrations.length + 1, data };
}

/** Migrates outside data to the current version, then validates it. Never throws. */
export function fromEnvelope<T>(format: Format<T>, envelope: unknown): Parsed<T> {
  try {
    const { version, data } = v.parse(Envelope, envelope);
    if (version > format.migrations.length + 1) return { fault: 'newer' };
    const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
    // With `abortEarly`, a check on a whole object only ever sees valid fields.
    return { value: v.parse(format.schema, current, { abortEarly: true }) };
  } catch {
    return { fault: 'damaged' };
  }
}

export function serialize<T>(format: Format<T>, data: T): string {
  return JSON.stringify(toEnvelope(format, data));
}

export function deserialize<T>(format: Format<T>, text: string): Parsed<T> {
  try {
    return fromEnvelope(format, JSON.parse(text));
  } catch {
    return { fault: 'damaged' };
  }
}
