import { promisifyRequest } from 'idb-keyval';
import type { Text } from '../safe-storage.ts';

/** Texts by key, somewhere that outlasts the browser's death. Each call is one transaction. */
export interface Database {
  readAll(): Promise<ReadonlyMap<string, unknown>>;
  /** Reads one key, and makes the changes that follow from it. */
  update(key: string, changesFor: (value: unknown) => Iterable<readonly [string, Text]>): Promise<void>;
}

const NAME = 'blocos-de-bolso';
const TABLE = 'copy';

/** idb-keyval's own stores cannot ask for strict durability, without which a power cut loses finished transactions. */
export function indexedDatabase(): Database {
  let connection: Promise<IDBDatabase> | undefined;

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const database = await promisifyRequest(request);
    // An open connection would block whoever deletes or upgrades the database.
    database.onversionchange = () => database.close();
    return database;
  }

  async function table(mode: IDBTransactionMode): Promise<IDBObjectStore> {
    const begin = async (): Promise<IDBObjectStore> => {
      connection ??= connect();
      return (await connection).transaction(TABLE, mode, { durability: 'strict' }).objectStore(TABLE);
    };
    // Browsers close connections, Safari often; a second try opens a new one.
    return begin().catch(() => {
      connection = undefined;
      return begin();
    });
  }

  return {
    async readAll() {
      const all = await table('readonly');
      const [keys, values] = await Promise.all([promisifyRequest(all.getAllKeys()), promisifyRequest(all.getAll())]);
      return new Map(keys.map((key, at) => [String(key), values[at]]));
    },

    async update(key, changesFor) {
      const all = await table('readwrite');
      for (const [changed, text] of changesFor(await promisifyRequest(all.get(key)))) {
        if (text === undefined) all.delete(changed);
        else all.put(text, changed);
      }
      await promisifyRequest(all.transaction);
    },
  };
}
