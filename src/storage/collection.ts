import { batch, computed, signal } from '@preact/signals-core';
import { isDeepEqual } from '../model/json.ts';
import { deserialize, serialize } from './format.ts';
import type { Home, Kind } from './kind.ts';
import type { Store } from './store.ts';

/**
 * The records of one kind that are in memory. Whatever its source, a record comes in through the kind's merge, so
 * nothing needs to know which copy is the latest.
 */
export class Collection<T> {
  /** The ids whose record the database has not committed. */
  readonly pending = new Set<string>();
  /** The ids whose record belongs in `localStorage`, which would not take it. */
  readonly refused = new Set<string>();

  private readonly records = new Map<string, T>();
  /** What `localStorage` held when this tab last looked, so that a text is parsed once. */
  private readonly texts = new Map<string, string>();
  /** The ids whose text must not be overwritten: a later version wrote it, or it is damaged and cannot be moved. */
  private readonly locked = new Set<string>();
  private readonly version = signal(0);
  private readonly list = computed(() => this.version.value && [...this.records.values()]);

  constructor(
    readonly kind: Kind<T>,
    private readonly store: Pick<Store, 'local' | 'report' | 'makeRoom' | 'noteOrder' | 'onWrite'>,
  ) {}

  /** The same array until a record changes. */
  get all(): readonly T[] {
    return this.list.value || [];
  }

  get(id = ''): T | undefined {
    return this.version.value ? this.records.get(id) : undefined;
  }

  idOf(record: T): string {
    return this.kind.idOf?.(record) ?? '';
  }

  keyOf(id: string): string {
    return id ? `${this.kind.name}:${id}` : this.kind.name;
  }

  /** Merges records in, and writes each that changed to `localStorage`. Returns whether any did. */
  add(...records: T[]): boolean {
    const addOne = (record: T): boolean => {
      const id = this.idOf(record);
      this.read(id);
      const isNews = this.hold(record);
      if (isNews || this.refused.has(id)) this.write(id);
      if (isNews) this.store.onWrite?.();
      return isNews;
    };
    return batch(() => records.filter(addOne).length > 0);
  }

  /** Merges a record that is stored elsewhere until the database takes it. Returns whether it changed anything. */
  hold(record: T): boolean {
    const isNews = this.merge(record);
    if (isNews) this.pending.add(this.idOf(record));
    return isNews;
  }

  /** Merges a record that the database has, and then leaves it only in its home. */
  receive(record: T): void {
    const id = this.idOf(record);
    if (this.texts.has(id) || this.homeOf(record) === 'local') this.read(id);
    this.merge(record);
    const merged = this.records.get(id) as T;
    const home = this.homeOf(merged);
    if (home === 'local') this.write(id);
    else if (!this.pending.has(id)) {
      this.remove(id);
      this.refused.delete(id);
      if (home === 'database' && this.records.delete(id)) this.version.value = this.version.peek() + 1;
    }
  }

  /** Merges what `localStorage` has of this kind, which another tab may have written. */
  refresh(keys = this.store.local.keys()): void {
    const { name, idOf } = this.kind;
    const ids = idOf ? keys.filter((key) => key.startsWith(`${name}:`)).map((key) => key.slice(name.length + 1)) : [''];
    batch(() => {
      for (const id of new Set([...ids, ...this.texts.keys()])) this.read(id);
    });
  }

  /** Gives up the room of the oldest record in `localStorage`. It stays in memory. Returns whether there was one. */
  evict(exceptKey: string): boolean {
    const [id] = [...this.texts.keys()].filter((each) => this.keyOf(each) !== exceptKey).sort();
    if (id === undefined || !this.remove(id)) return false;
    this.refused.add(id);
    return true;
  }

  /** Writes again what `localStorage` refused, and what it has lost before the database took it. */
  retry(): void {
    for (const id of [...this.refused]) {
      this.read(id);
      this.write(id, false);
    }
  }

  private homeOf(record: T): Home {
    return this.kind.homeOf?.(record) ?? 'memory';
  }

  private merge(record: T): boolean {
    const id = this.idOf(record);
    const known = this.records.get(id);
    const merged = known === undefined ? record : this.kind.merge(known, record);
    if (isDeepEqual(merged, known)) return false;
    this.records.set(id, merged);
    this.store.noteOrder(merged);
    this.version.value = this.version.peek() + 1;
    return true;
  }

  private read(id: string): void {
    const { local, report } = this.store;
    const text = local.get(this.keyOf(id));
    if (text === this.texts.get(id)) return;
    this.texts.delete(id);
    this.locked.delete(id);
    // A key that has gone was drained by another tab, or was lost. The database knows which.
    if (text === undefined && this.records.has(id)) for (const ids of [this.pending, this.refused]) ids.add(id);
    if (text === undefined) return;

    const parsed = deserialize(this.kind, text);
    if ('value' in parsed && this.idOf(parsed.value) === id) this.hold(parsed.value);
    else {
      const fault = 'fault' in parsed ? parsed.fault : 'damaged';
      report({ fault, name: this.kind.name, id });
      if (fault === 'damaged' && local.quarantine(this.keyOf(id), text)) return;
      this.locked.add(id);
    }
    this.texts.set(id, text);
  }

  private write(id: string, mayEvict = true): void {
    const key = this.keyOf(id);
    const text = serialize(this.kind, this.records.get(id) as T);
    const set = (): boolean => this.store.local.set(key, text);
    const isWritten =
      text === this.texts.get(id) || (!this.locked.has(id) && (set() || (mayEvict && this.store.makeRoom(key, set))));
    if (isWritten) this.texts.set(id, text);
    this.refused[isWritten ? 'delete' : 'add'](id);
  }

  private remove(id: string): boolean {
    return (
      this.texts.has(id) &&
      !this.locked.has(id) &&
      this.store.local.set(this.keyOf(id), undefined) &&
      this.texts.delete(id)
    );
  }
}
