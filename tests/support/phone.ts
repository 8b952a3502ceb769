import { MirrorSync } from '../../src/service/mirror-sync.ts';
import { Value } from '../../src/service/observable.ts';
import { PREFIX, storageWith } from './storage.ts';
import { openTab, wait } from './tab.ts';

export const CHALLENGE = {
  seed: 77,
  pace: 'calm',
  rival: { score: 50, scores: [30, 50], challenger: { seed: 77, nickname: 'Capivara', attempt: 1, isOwn: false } },
};

/** The second copy's database, in memory. `transactions` has the keys that each one wrote. */
export class FakeDatabase {
  items = new Map();
  transactions = [];
  isBroken = false;

  async readAll() {
    if (this.isBroken) throw new DOMException('No', 'UnknownError');
    return new Map(this.items);
  }

  async update(key, changesFor) {
    if (this.isBroken) throw new DOMException('No', 'UnknownError');
    const changes = [...changesFor(this.items.get(key))];
    for (const [changed, text] of changes)
      text === undefined ? this.items.delete(changed) : this.items.set(changed, text);
    if (changes.length > 0) this.transactions.push(changes.map(([changed]) => changed));
  }
}

/** A browser that writes `localStorage` to disk only on `flush`, and can die. */
export class Phone {
  database = new FakeDatabase();

  constructor(storage = storageWith()) {
    this.storage = storage;
    this.flush();
  }

  flush() {
    wait(400);
    this.flushed = new Map(this.storage.items);
  }

  /** Its tabs get a moment first, and then go on with a storage and a database that nobody will see again. */
  die() {
    wait(400);
    this.storage = Object.assign(storageWith(), { items: new Map(this.flushed), quota: this.storage.quota });
    this.database = Object.assign(new FakeDatabase(), { items: new Map(this.database.items) });
  }

  /** A tab that has not read the copy yet. */
  launch() {
    const tab = openTab(this.storage);
    tab.service.subscribe(({ finished }) => finished && tab.service.results.flush());
    const storageProblems = new Value([]);
    const mirror = new MirrorSync({ ...tab, storageProblems }, this.database);
    return { ...tab, mirror, isSaving: () => storageProblems.value.length === 0 };
  }

  async open() {
    const tab = this.launch();
    await tab.mirror.recover();
    return tab;
  }

  /** All that is stored of the player's, by key. */
  get data() {
    const entries = [...this.storage.items].filter(([key]) => key.startsWith(PREFIX) && key !== `${PREFIX}saves`);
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
