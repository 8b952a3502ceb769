import * as v from 'valibot';
import type { Format } from '../format.ts';
import { integer, Timestamp } from '../schema.ts';

/** The checksum of each key's text. */
export type Checksums = Readonly<Record<string, string>>;

/** A numbered state of all keys. The count rises with each change that is mirrored. */
export interface Checkpoint {
  readonly count: number;
  readonly sums: Checksums;
}

export interface Manifest extends Checkpoint {
  /** The latest erase that the mirror's data comes after, or 0. */
  readonly erasedAt: number;
}

const CHECKPOINT_FIELDS = { count: integer(), sums: v.record(v.string(), v.string()) };

/** In `localStorage`: the last state that it held in full. When it rolls back, so does this. */
export const CHECKPOINT: Format<Checkpoint> = { name: 'saves', migrations: [], schema: v.object(CHECKPOINT_FIELDS) };

const ManifestV1 = v.object({ ...CHECKPOINT_FIELDS, unsaved: CHECKPOINT_FIELDS.sums });

/** In the mirror: the state that it holds. */
export const MANIFEST: Format<Manifest> = {
  name: 'contents',
  migrations: [
    // Version 1 listed the writes that `localStorage` had refused. Now a higher count says that there are some.
    (data) => {
      const { count, sums, unsaved } = v.parse(ManifestV1, data);
      return { count: Object.keys(unsaved).length > 0 ? count + 1 : count, sums, erasedAt: 0 };
    },
  ],
  schema: v.object({ ...CHECKPOINT_FIELDS, erasedAt: Timestamp }),
};

export function differingKeys(a: Checksums, b: Checksums): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
}
