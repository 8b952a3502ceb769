import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { createDataServices } from '../../src/app/data.ts';
import { Archive } from '../../src/service/archive.ts';
import { REPLAY } from '../../src/storage/history.ts';
import { PREFIX, storageWith } from './storage.ts';
import { openTab } from './tab.ts';

export const CHALLENGE = { seed: 77, pace: 'calm' };

const NAME = 'blocos-de-bolso';
const BROKEN = { open: () => decodeURI('%') };

/** A browser with both stores. It writes `localStorage` to disk only on `flush`, and can die. */
export class Phone {
  indexedDB = new IDBFactory();
  /** Whether a tab that opens now gets no database. */
  isBroken = false;
  tabs = [];

  constructor(storage = storageWith()) {
    this.storage = storage;
    this.flushed = new Map(storage.items);
  }

  /** A tab with only its first script. `finish` loads the second. */
  launch() {
    const tab = openTab(this.storage);
    this.tabs.push(tab);
    const finish = async () => {
      vi.stubGlobal('indexedDB', this.isBroken ? BROKEN : this.indexedDB);
      tab.archive = new Archive(tab);
      await tab.archive.load();
      return Object.assign(tab, createDataServices(tab, tab.archive));
    };
    return Object.assign(tab, { finish });
  }

  open() {
    return this.launch().finish();
  }

  /** Lets each tab encode its replays and sync. */
  async settle() {
    vi.stubGlobal('indexedDB', this.isBroken ? BROKEN : this.indexedDB);
    for (const { archive, store, history } of this.tabs.filter((tab) => tab.archive)) {
      while (history && store.of(REPLAY).all.some((replay) => 'saved' in replay)) await new Promise(setImmediate);
      await archive.sync();
    }
  }

  async flush() {
    await this.settle();
    this.flushed = new Map(this.storage.items);
  }

  /** Its tabs end with no chance to save, and `localStorage` holds `items`. */
  kill(items = this.storage.items) {
    for (const { service, store } of this.tabs.splice(0)) {
      service.clock.stop();
      store.onWrite = undefined;
      for (const collection of store.collections) collection.pending.clear();
    }
    vi.clearAllTimers();
    this.storage = Object.assign(storageWith(), { items: new Map(items), quota: this.storage.quota });
  }

  /** A flat battery: the database has caught up, and `localStorage` goes back to its last `flush`. */
  async die() {
    await this.settle();
    this.kill(this.flushed);
  }

  async reopen() {
    await this.settle();
    this.kill();
    return this.open();
  }

  /** The keys in `localStorage`. */
  get keys() {
    return [...this.storage.items.keys()].map((key) => key.slice(PREFIX.length)).sort();
  }

  /** Uses the database as another program would. */
  async withDatabase(use, version = undefined) {
    vi.stubGlobal('indexedDB', this.indexedDB);
    const database = await openDB(NAME, version, { upgrade: (made) => made.createObjectStore('copy') });
    return Promise.resolve(use(database)).finally(() => database.close());
  }

  /** Gives it the mirror of an earlier release. */
  async withMirror(texts) {
    const fill = (database) => Promise.all(Object.entries(texts).map(([key, text]) => database.put('copy', text, key)));
    await this.withDatabase(fill, 1);
    return this;
  }
}

/** All that a player has in a tab, to compare with another's. */
export async function dataOf({ service, history, rounds, preferences, store }) {
  const open = [service.current, ...service.waiting].filter(
    ({ game, log }) => !game.over && (game.score || log?.count),
  );
  return {
    games: history.games.map(({ id, score, pieces, review }) => ({ id, score, pieces, review })),
    replays: await Promise.all(history.games.map(({ id }) => history.replayCode(id))),
    totals: history.totals,
    open: open.map(({ id, game }) => `${id} ${game.pieces} ${game.score}`).sort(),
    records: store.collections.find(({ kind }) => kind.name === 'records').get(),
    settings: preferences.value,
    rounds: rounds.all.length,
  };
}

export async function exportOf({ backups }) {
  return (await backups.export()).join('');
}

export function drop(service, pieces) {
  service.resume();
  for (let piece = 0; piece < pieces; piece++) service.command('hardDrop');
}

/** Makes the writes that `fails` picks by number throw, until the function that it returns is called. That gives their count. */
export function failWrites(storage, fails) {
  const { setItem } = storage;
  let writes = 0;
  storage.setItem = (key, text) => {
    if (fails(++writes)) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(storage, key, text);
  };
  return () => {
    storage.setItem = setItem;
    return writes;
  };
}

/** One write alone, and every write from that one on. */
export const WAYS_TO_FAIL = [
  ['only the Nth', (nth) => (write) => write === nth],
  ['the Nth and all later', (nth) => (write) => write >= nth],
];
