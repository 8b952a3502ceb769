import { batch } from '@preact/signals-core';
import { isDeepEqual } from '../model/json.ts';
import type { Collection } from './collection.ts';
import type { Database, Header, Row, Transaction } from './database.ts';
import { deserialize, serialize } from './format.ts';
import type { Kind } from './kind.ts';
import { ERASED_AT } from './local.ts';
import type { Store } from './store.ts';

/** In `localStorage` once it has met the database. Without it, that store is new, and so is not from before an erase. */
export const SYNCED = 'synced';

/** Few enough to parse between two frames. */
const PAGE = 200;

interface Change {
  readonly collection: Collection<unknown>;
  readonly id: string;
}

/** Exchanges records between the store and the database. Each method rejects if the database cannot be used. */
export class Sync {
  /** The latest write that is in memory. */
  sequence = 0;

  constructor(
    private readonly store: Store,
    private readonly database: Database,
  ) {}

  /** Merges the pending records into the database, and then reads what this tab has not seen. One at a time. */
  async run(): Promise<void> {
    const changes = this.store.collections.flatMap((collection) => {
      const ids = [...collection.pending];
      collection.pending.clear();
      return ids.map((id) => ({ collection, id }));
    });
    const pushed = await this.database
      .transaction('readwrite', (transaction) => this.push(transaction, changes))
      .catch((error) => {
        for (const { collection, id } of changes) collection.pending.add(id);
        throw error;
      });
    if (!pushed) return;
    batch(() => {
      for (const [at, { collection }] of changes.entries())
        if (pushed.records[at]) collection.receive(pushed.records[at]);
    });
    if (this.sequence === pushed.from) this.sequence = pushed.to;
    else await this.pull();
  }

  /** A record whose home is the database, wherever it is now. */
  async find<T>(kind: Kind<T>, id: string): Promise<T | undefined> {
    const key = this.store.of(kind).keyOf(id);
    const row = await this.database.transaction('readonly', (transaction) =>
      transaction.objectStore('records').get(key),
    );
    return row && this.parse(kind, row);
  }

  /** All that the database has of a kind, a page at a time. */
  async *pagesOf<T>(kind: Kind<T>): AsyncGenerator<T[]> {
    for (let after: string | undefined = `${kind.name}:`; after; ) {
      const range = IDBKeyRange.bound(after, `${kind.name};`, true);
      const rows: Row[] = await this.database.transaction('readonly', (transaction) =>
        transaction.objectStore('records').getAll(range, PAGE),
      );
      yield rows.flatMap((row) => this.parse(kind, row) ?? []);
      after = rows[PAGE - 1]?.key;
    }
  }

  /** Erases both stores. If the database cannot be reached now, the next sync that reaches it empties it. */
  async erase(): Promise<void> {
    const { local } = this.store;
    const erasedAt = Math.max(Date.now(), local.erasedAt + 1);
    local.erase(erasedAt);
    await this.database.transaction('readwrite', (transaction) =>
      Promise.all([empty(transaction, erasedAt), transaction.objectStore('copy').clear()]),
    );
  }

  /** Gives each record as the database now has it, and its sequence before and after. Nothing if the data is erased. */
  private async push(transaction: Transaction, changes: readonly Change[]) {
    const header = await this.agreeOnErase(transaction);
    if (!header) return undefined;
    const rows = transaction.objectStore('records');
    let { sequence } = header;

    const write = async ({ collection, id }: Change): Promise<unknown> => {
      const { kind } = collection;
      const key = collection.keyOf(id);
      const row = await rows.get(key);
      const stored = row && deserialize(kind, row.text);
      const known = stored && 'value' in stored ? stored.value : undefined;
      const record = collection.get(id);
      if (record === undefined || (stored && 'fault' in stored && stored.fault === 'newer')) return undefined;
      const merged = known === undefined ? record : kind.merge(known, record);
      if (isDeepEqual(merged, known)) return merged;
      const isLoaded = kind.homeOf?.(merged) !== 'database';
      await rows.put({ key, text: serialize(kind, merged), ...(isLoaded && { sequence: ++sequence }) });
      return merged;
    };
    const records = await Promise.all(changes.map(write));
    if (sequence > header.sequence) await transaction.objectStore('header').put({ ...header, sequence }, 'header');
    return { records, from: header.sequence, to: sequence };
  }

  /** Whichever store is from before the last erase is emptied. Gives nothing if this page's data is. */
  private async agreeOnErase(transaction: Transaction): Promise<Header | undefined> {
    const { local } = this.store;
    const header = (await transaction.objectStore('header').get('header')) ?? { erasedAt: 0, sequence: 0 };
    if (local.isErased) return undefined;
    if (header.erasedAt > local.erasedAt && (this.sequence > 0 || local.erasedAt > 0 || local.get(SYNCED))) {
      local.erase(header.erasedAt);
      return undefined;
    }
    local.erasedAt = Math.max(local.erasedAt, header.erasedAt);
    if (local.erasedAt > 0 && !local.get(ERASED_AT)) local.set(ERASED_AT, String(local.erasedAt));
    if (!local.get(SYNCED)) local.set(SYNCED, 'true');
    return header.erasedAt < local.erasedAt ? empty(transaction, local.erasedAt) : header;
  }

  private async pull(): Promise<void> {
    const byName = new Map(this.store.collections.map((collection) => [collection.kind.name, collection]));
    for (let rows: Row[] | undefined; !rows || rows.length === PAGE; ) {
      const page = await this.database.transaction('readonly', (transaction) =>
        transaction.objectStore('records').index('sequence').getAll(IDBKeyRange.lowerBound(this.sequence, true), PAGE),
      );
      batch(() => {
        for (const row of page) {
          const collection = byName.get(row.key.replace(/:.*/, ''));
          const record = collection && this.parse(collection.kind, row);
          if (record) collection?.receive(record);
        }
      });
      this.sequence = page.at(-1)?.sequence ?? this.sequence;
      rows = page;
    }
  }

  private parse<T>(kind: Kind<T>, { text }: Row): T | undefined {
    const parsed = deserialize(kind, text);
    if ('value' in parsed) return parsed.value;
    this.store.report({ fault: parsed.fault, name: kind.name });
    return undefined;
  }
}

async function empty(transaction: Transaction, erasedAt: number): Promise<Header> {
  const header = { erasedAt, sequence: 0 };
  await Promise.all([
    transaction.objectStore('records').clear(),
    transaction.objectStore('header').put(header, 'header'),
  ]);
  return header;
}
