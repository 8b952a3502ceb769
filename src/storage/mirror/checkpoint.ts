import * as v from 'valibot';
import { checksum } from '../../replay/checksum.ts';
import { deserialize, type Format } from '../format.ts';
import type { Text } from '../safe-storage.ts';
import { integer } from '../schema.ts';

/** A checksum for each key that has a text. */
export type Sums = Readonly<Record<string, string>>;

/**
 * The save counter, and what storage held at that count. A key that no longer matches was written by someone who does
 * not count: a tab of the first release, or this one before it had read the copy.
 */
export interface Checkpoint {
  readonly count: number;
  readonly sums: Sums;
  /** The id of the saved game. */
  readonly game?: string | undefined;
}

/** The copy's table of contents. */
export interface Manifest {
  readonly count: number;
  readonly sums: Sums;
  /** For each key that only memory held, the sum of what storage had instead, or `ABSENT`. */
  readonly unsaved: Sums;
  /** The latest keys that a launch found at odds with the checkpoint. A browser that dies soon after goes back to them. */
  readonly uncounted: Sums;
}

export const ABSENT = '';
export const NO_CHECKPOINT: Checkpoint = { count: 0, sums: {} };

const SumsSchema = v.record(v.string(), v.string());
const counted = { count: integer(), sums: SumsSchema };

export const CHECKPOINT: Format<Checkpoint> = {
  name: 'saves',
  migrations: [],
  schema: v.object({ ...counted, game: v.optional(v.string()) }),
};
export const MANIFEST: Format<Manifest> = {
  name: 'contents',
  migrations: [],
  schema: v.object({ ...counted, unsaved: SumsSchema, uncounted: SumsSchema }),
};

export function sumOfText(text: Text): string {
  return text === undefined ? ABSENT : checksum(text);
}

export function differingKeys(a: Sums, b: Sums): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
}

/** The entries of `sums` that `other` does not share, with `ABSENT` for a key that only `other` has. */
export function differences(sums: Sums, other: Sums): Sums {
  return Object.fromEntries(differingKeys(sums, other).map((key) => [key, sums[key] ?? ABSENT]));
}

/** Unlike `Store.read`, it tells nobody of a fault: nothing of the player's is lost with a checkpoint or a copy. */
export function valueIn<T>(format: Format<T>, text: unknown): T | undefined {
  const parsed = deserialize(format, text as string);
  return 'value' in parsed ? parsed.value : undefined;
}
