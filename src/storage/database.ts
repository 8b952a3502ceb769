import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** A record, with the key and the text that it has in `localStorage`. */
export interface Row {
  readonly key: string;
  readonly text: string;
  /** Rises with each write, so that a tab reads only what it has not seen. A record that is read on demand has none. */
  readonly sequence?: number;
}

export interface Header {
  /** When the data was last erased, or 0. */
  readonly erasedAt: number;
  /** Of the latest write. */
  readonly sequence: number;
}

interface Schema extends DBSchema {
  records: { key: string; value: Row; indexes: { sequence: number } };
  header: { key: 'header'; value: Header };
  /** The mirror of earlier releases, which only a migration reads. */
  copy: { key: string; value: unknown };
}

type StoreNames = ('records' | 'header' | 'copy')[];
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<Schema, StoreNames, Mode>;

/** The game's IndexedDB database. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly transactions = new Set<Transaction<IDBTransactionMode>>();

  /** `work` may await nothing but the transaction. Resolves once that has committed. */
  async transaction<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    // Browsers close connections, Safari often; a second try opens a new one.
    const transaction = await this.begin(mode).catch(() => {
      this.connection = undefined;
      return this.begin(mode);
    });
    this.transactions.add(transaction);
    const finished = Promise.all([work(transaction), transaction.done]);
    const [result] = await finished.finally(() => this.transactions.delete(transaction));
    return result;
  }

  /** Aborts what is under way and closes the connection. The next transaction opens another. */
  release(): void {
    for (const transaction of this.transactions) {
      try {
        transaction.abort();
      } catch {
        // It is already committing.
      }
    }
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = undefined;
  }

  private async begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
    this.connection ??= openDB<Schema>('blocos-de-bolso', 2, {
      upgrade(database) {
        database.createObjectStore('records', { keyPath: 'key' }).createIndex('sequence', 'sequence');
        database.createObjectStore('header');
        if (!database.objectStoreNames.contains('copy')) database.createObjectStore('copy');
      },
      // An open connection would block whoever deletes or upgrades the database.
      blocking: (_current, _blocked, event) => (event.target as IDBDatabase).close(),
    });
    // Without strict durability, a power cut can lose a finished transaction.
    return (await this.connection).transaction(['records', 'header', 'copy'], mode, { durability: 'strict' });
  }
}
