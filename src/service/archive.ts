import { signal } from '@preact/signals-core';
import { Database } from '../storage/database.ts';
import { REPLAY } from '../storage/history.ts';
import type { Kind } from '../storage/kind.ts';
import { KINDS } from '../storage/kinds.ts';
import { StoredMigration } from '../storage/migrations/stored.ts';
import type { Store, Unreadable } from '../storage/store.ts';
import { SYNCED, Sync } from '../storage/sync.ts';
import type { GameService } from './game-service.ts';
import type { Preferences } from './preferences.ts';
import { restoring } from './restoring.ts';

/**
 * `unsaved`: neither store took a write. `replayLost`: the same, of a replay alone. `unreachable`: there is a database,
 * but it does not answer, so older games are missing from the screens.
 */
export type StorageProblem = Unreadable | { readonly fault: 'unsaved' | 'replayLost' | 'unreachable' };

interface Dependencies {
  readonly store: Store;
  readonly service: GameService;
  readonly preferences: Preferences;
}

/** Some browsers never answer a request for a database. */
const TIMEOUT_MS = 4000;

function withinTime<T>(work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout>;
  const timeout = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), TIMEOUT_MS);
  });
  return Promise.race([work.catch(() => undefined), timeout]).finally(() => clearTimeout(timer));
}

/** Keeps the store and the database in step, in the second script. Without a database, it keeps trying. */
export class Archive {
  /** Whether some tab has erased the player's data. This page still has them in memory, and must reload. */
  readonly isErased = signal(false);
  /** What is wrong now, as of the last sync. */
  readonly problems = signal<readonly StorageProblem[]>([]);
  /** Whether the last sync was committed. */
  isWorking = false;

  /** Resolves when the database has first been read, however late, and has brought back what `localStorage` lost. */
  readonly restored: Promise<void>;

  private readonly store: Store;
  private readonly service: GameService;
  private readonly database = new Database();
  private readonly exchange: Sync;
  private readonly migration: StoredMigration;
  private isLoaded = false;
  private onLoaded = (): void => {};
  /** Whether `localStorage` may have changed since it was last read. */
  private isStale = true;
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<unknown> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ store, service, preferences }: Dependencies) {
    this.store = store;
    this.service = service;
    this.exchange = new Sync(store, this.database);
    for (const kind of KINDS) store.of(kind);
    this.readLocal();
    this.migration = new StoredMigration(store);
    const loaded = new Promise<void>((resolve) => {
      this.onLoaded = resolve;
    });
    this.restored = restoring(service, preferences, () => loaded);
    // In a task of its own, so that a lock is painted first.
    store.onWrite = () => {
      this.timer ??= setTimeout(() => this.sync());
    };
  }

  /** The kinds of which something is only in memory, because neither store took it. */
  get unsavedKinds(): string[] {
    return this.isWorking
      ? []
      : this.store.collections.filter(({ refused }) => refused.size > 0).map(({ kind }) => kind.name);
  }

  /** Whether there is a database that this page has not been able to read. */
  get isUnreachable(): boolean {
    return !this.isLoaded && !!this.store.local.get(SYNCED);
  }

  /** Resolves once the database has been read, or has been waited for long enough. */
  async load(): Promise<void> {
    await this.sync();
    if (this.isLoaded) await this.restored;
  }

  /** Resolves once everything that was added is in the database, or it is known not to be. It never rejects. */
  async sync(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      this.running = this.run();
      return this.running;
    });
    const { queued, exchange } = this;
    // Years of games take longer than the limit on a slow phone, which is fine while they keep coming.
    for (let read = -1; read < exchange.sequence; ) {
      read = exchange.sequence;
      if (await withinTime(queued)) return;
    }
    this.finish(false);
  }

  /** For when another tab may have written, or anything may have cleared `localStorage`. */
  reload(): Promise<void> {
    this.isStale = true;
    return this.sync();
  }

  /** In WebKit a frozen page keeps its transactions, which block every other page. The next sync repeats them. */
  release(): void {
    this.database.release();
  }

  /** A record of a kind that is read on demand. */
  async find<T>(kind: Kind<T>, id: string): Promise<T | undefined> {
    return this.store.of(kind).get(id) ?? (await withinTime(this.exchange.find(kind, id)));
  }

  /** Every record of such a kind, a page at a time. */
  async *pagesOf<T>(kind: Kind<T>): AsyncGenerator<readonly T[]> {
    const collection = this.store.of(kind);
    const inMemory = collection.all;
    const ids = new Set(inMemory.map((record) => collection.idOf(record)));
    yield inMemory;
    if (!this.isLoaded) return;
    for await (const page of this.exchange.pagesOf(kind)) yield page.filter((each) => !ids.has(collection.idOf(each)));
  }

  async erase(): Promise<void> {
    await withinTime(this.exchange.erase());
    this.isErased.value = true;
  }

  private readLocal(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const keys = this.store.local.keys();
    for (const collection of this.store.collections) collection.refresh(keys);
  }

  private async run(): Promise<true> {
    const { migration, database, store } = this;
    this.readLocal();
    try {
      if (!this.isLoaded) await migration.readMirror(database);
      await this.exchange.run();
      if (!this.isLoaded && !store.local.isErased) await migration.removeOldKeys(database);
      this.isLoaded = true;
      this.finish(true);
      this.onLoaded();
    } catch {
      // IndexedDB may be missing, forbidden or full. The next sync tries again.
      this.finish(false);
    }
    return true;
  }

  private finish(isWorking: boolean): void {
    const { store } = this;
    this.isWorking = isWorking;
    this.isErased.value = store.local.isErased;
    if (this.isErased.value) return;
    if (!isWorking) this.readLocal();
    for (const collection of store.collections) collection.retry();
    this.service.reload();

    const faults = [
      ...this.unsavedKinds.map((name) => (name === REPLAY.name ? ('replayLost' as const) : ('unsaved' as const))),
      ...(this.isUnreachable ? ['unreachable' as const] : []),
    ];
    store.forgetRepaired();
    this.problems.value = [...store.unreadable, ...this.migration.problems, ...faults.map((fault) => ({ fault }))];
  }
}
