import { type IDBPDatabase, openDB } from 'idb';
import type { Text } from '../safe-storage.ts';

/** The mirror's table, during one transaction. */
export interface Table {
  get(key: string): Promise<unknown>;
  getAll(): Promise<ReadonlyMap<string, unknown>>;
  write(entries: readonly (readonly [string, Text])[]): Promise<unknown>;
  clear(): Promise<void>;
}

export interface Database {
  /** Transactions run one at a time, across tabs. `work` may await nothing but the table. */
  transaction(work: (table: Table) => Promise<void>): Promise<void>;
}

const NAME = 'blocos-de-bolso';
const TABLE = 'copy';

export function indexedDatabase(): Database {
  let connection: Promise<IDBPDatabase> | undefined;

  async function begin() {
    connection ??= openDB(NAME, undefined, {
      upgrade: (database) => database.createObjectStore(TABLE),
      // An open connection would block whoever deletes or upgrades the database.
      blocking: (_current, _blocked, event) => (event.target as IDBDatabase).close(),
    });
    // Without strict durability, a power cut can lose a finished transaction.
    return (await connection).transaction(TABLE, 'readwrite', { durability: 'strict' });
  }

  return {
    async transaction(work) {
      // Browsers close connections, Safari often; a second try opens a new one.
      const { store, done } = await begin().catch(() => {
        connection = undefined;
        return begin();
      });
      const table: Table = {
        get: (key) => store.get(key),
        async getAll() {
          const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
          return new Map(keys.map((key, at) => [String(key), values[at]]));
        },
        write: (entries) =>
          Promise.all(entries.map(([key, text]) => (text === undefined ? store.delete(key) : store.put(text, key)))),
        clear: () => store.clear(),
      };
      await Promise.all([work(table), done]);
    },
  };
}
