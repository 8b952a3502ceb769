import { signal } from '@preact/signals-core';
import { vi } from 'vitest';
import { MirrorSync } from '../../src/service/mirror-sync.ts';
import { Rounds } from '../../src/service/rounds.ts';
import { PREFIX, storageWith } from './storage.ts';
import { openTab } from './tab.ts';

export const CHALLENGE = {
  seed: 77,
  pace: 'calm',
  rival: { score: 50, scores: [30, 50], marks: [{ name: 'Capivara', score: 50 }] },
};

/** Lets time pass, and the syncs that fall due in it finish. */
export const settle = (ms = 400) => vi.advanceTimersByTimeAsync(ms);

/** The mirror's database, in memory. `transactions` has the keys that each one wrote. */
export class FakeDatabase {
  items = new Map();
  transactions = [];
  /** It cannot be opened. */
  isBroken = false;
  /** It can be read, but no write commits. */
  isFull = false;
  #queue = Promise.resolve();

  transaction(work) {
    const done = this.#queue.then(() => this.#run(work));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #run(work) {
    if (this.isBroken) throw new DOMException('No', 'UnknownError');
    const items = new Map(this.items);
    const written = [];
    await work({
      get: async (key) => items.get(key),
      getAll: async () => new Map(items),
      clear: async () => items.clear(),
      async write(entries) {
        for (const [key, text] of entries) text === undefined ? items.delete(key) : items.set(key, text);
        written.push(...entries.map(([key]) => key));
      },
    });
    if (written.length === 0) return;
    if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
    this.items = items;
    this.transactions.push(written);
  }
}

/** A browser that writes `localStorage` to disk only on `flush`, and can die. */
export class Phone {
  database = new FakeDatabase();

  constructor(storage = storageWith()) {
    // Idle time never comes, so that what is stored does not depend on the machine's speed. Tabs flush instead.
    vi.stubGlobal('requestIdleCallback', () => {});
    vi.stubGlobal('document', { hidden: false });
    this.storage = storage;
    this.flushed = new Map(storage.items);
  }

  async flush() {
    await settle();
    this.flushed = new Map(this.storage.items);
  }

  /** Its tabs get a moment first, and then go on with a storage and a database that nobody will see again. */
  async die() {
    await settle();
    this.storage = Object.assign(storageWith(), { items: new Map(this.flushed), quota: this.storage.quota });
    this.database = Object.assign(new FakeDatabase(), { items: new Map(this.database.items) });
  }

  /** A tab that has not read the mirror yet. `heard` collects what its mirror tells it. */
  launch() {
    const tab = openTab(this.storage);
    tab.service.subscribe(({ finished }) => finished && tab.service.results.flush());
    const storageProblems = signal(tab.problems);
    const mirror = new MirrorSync({ ...tab, storageProblems }, this.database);
    const rounds = new Rounds(tab.store, tab.preferences, tab.service);
    const heard = [];
    mirror.subscribe((event) => heard.push(event));
    return { ...tab, mirror, rounds, heard, storageProblems, isSaving: () => storageProblems.value.length === 0 };
  }

  async open() {
    const tab = this.launch();
    await tab.mirror.sync();
    tab.service.results.flush();
    return tab;
  }

  /** All that is stored of the player's, by key. */
  get data() {
    const isData = (key) => key.startsWith(PREFIX) && !/^(saves|erased-at|damaged:.*)$/.test(key.slice(PREFIX.length));
    const entries = [...this.storage.items].filter(([key]) => isData(key));
    return Object.fromEntries(entries.map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text).data]));
  }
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
