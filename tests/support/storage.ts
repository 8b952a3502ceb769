/** `localStorage` in memory, with a quota in characters. */
export class FakeStorage {
  items = new Map();
  quota = Number.POSITIVE_INFINITY;

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.quota) throw new DOMException('Full', 'QuotaExceededError');
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }

  clone() {
    return Object.assign(new FakeStorage(), { items: new Map(this.items), quota: this.quota });
  }
}

export const PREFIX = 'blocos-de-bolso:';

/** Storage entries from `{ key: data }`. Text is stored as it is; anything else as format version 1. */
export function entriesFor(stored) {
  return Object.entries(stored).map(([key, data]) => [
    PREFIX + key,
    typeof data === 'string' ? data : JSON.stringify({ version: 1, data }),
  ]);
}

export function storageWith(stored = {}) {
  return Object.assign(new FakeStorage(), { items: new Map(entriesFor(stored)) });
}

/** What a page would leave behind if it were killed after each of the writes that `act` makes. */
export function statesAfterEachWrite(storage, act) {
  const states = [];
  for (const method of ['setItem', 'removeItem']) {
    storage[method] = (...given) => {
      FakeStorage.prototype[method].apply(storage, given);
      states.push(storage.clone());
    };
  }
  const finish = () => {
    delete storage.setItem;
    delete storage.removeItem;
    return states;
  };
  const acting = act();
  return acting instanceof Promise ? acting.then(finish) : finish();
}
