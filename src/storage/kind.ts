import type { Format } from './format.ts';

/**
 * Where a record stays once the database has it.
 * - `local`: also in `localStorage`, because the first frame needs it.
 * - `memory`: it is read from the database at each launch.
 * - `database`: it is read only when it is asked for.
 */
export type Home = 'local' | 'memory' | 'database';

/** One kind of record. Each record is stored under the key `name:id`, in `localStorage` and in the database alike. */
export interface Kind<T> extends Format<T> {
  /** A kind with only one record has none, and its key is its name. */
  idOf?(record: T): string;
  /** Combines two versions of a record. It is pure, and neither order nor repetition may change the result. */
  merge(a: T, b: T): T;
  /** By default `memory`. */
  homeOf?(record: T): Home;
  /** When `localStorage` is full, these give up their room. */
  readonly isExpendable?: boolean;
}

/** Records on their way in or out, such as a migration's or a backup's. */
export class Bundle {
  private readonly lists = new Map<Kind<unknown>, unknown[]>();

  get kinds(): Kind<unknown>[] {
    return [...this.lists.keys()];
  }

  of<T>(kind: Kind<T>): readonly T[] {
    return (this.lists.get(kind) ?? []) as T[];
  }

  /** Skips a missing record. */
  add<T>(kind: Kind<T>, record: T | undefined): void {
    if (record === undefined) return;
    if (!this.lists.has(kind)) this.lists.set(kind, []);
    this.lists.get(kind)?.push(record);
  }
}
