import { Collection } from './collection.ts';
import type { Kind } from './kind.ts';
import type { LocalStorage } from './local.ts';

/** A stored text that could not be read. */
export interface Unreadable {
  readonly fault: 'damaged' | 'newer';
  /** Of its kind. */
  readonly name: string;
  readonly id?: string;
}

/** The player's data: one collection for each kind of record. It never throws, and works from memory when it must. */
export class Store {
  unreadable: readonly Unreadable[] = [];
  /** Called after each write, taken or not. The second script sets it, to pass the write on to the database. */
  onWrite?: () => void;
  private readonly byKind = new Map<Kind<unknown>, Collection<unknown>>();
  private highestOrder = 0;

  constructor(readonly local: LocalStorage) {}

  get collections(): Collection<unknown>[] {
    return [...this.byKind.values()];
  }

  of<T>(kind: Kind<T>): Collection<T> {
    if (!this.byKind.has(kind)) this.byKind.set(kind, new Collection<unknown>(kind, this));
    return this.byKind.get(kind) as Collection<T>;
  }

  /**
   * A number above the `order` of every record seen. It follows the clock when it can, so that the games of two devices
   * interleave, but a clock that goes back does not take it along.
   */
  nextOrder(): number {
    this.highestOrder = Math.max(Date.now(), this.highestOrder + 1);
    return this.highestOrder;
  }

  noteOrder(record: unknown): void {
    const { order } = record as { readonly order?: unknown };
    if (typeof order === 'number') this.highestOrder = Math.max(this.highestOrder, order);
  }

  readonly report = (problem: Unreadable): void => {
    this.unreadable = [...this.unreadable, problem];
  };

  /** A damaged text whose record came back from elsewhere is no loss. */
  forgetRepaired(): void {
    const isRepaired = ({ fault, name, id }: Unreadable): boolean =>
      fault === 'damaged' && id !== undefined && !!this.collections.find(({ kind }) => kind.name === name)?.get(id);
    this.unreadable = this.unreadable.filter((problem) => !isRepaired(problem));
  }

  /** Evicts expendable records until `write` succeeds. If it never does, they go back. */
  makeRoom(key: string, write: () => boolean): boolean {
    const expendable = this.collections.filter(({ kind }) => kind.isExpendable);
    while (expendable.some((collection) => collection.evict(key))) if (write()) return true;
    for (const collection of expendable) collection.retry();
    return false;
  }
}
