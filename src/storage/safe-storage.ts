/** Other sites may share the origin, so every key has this prefix and nothing else is ever touched. */
const PREFIX = 'blocos-de-bolso:';

/** The time at which the player last erased their data. It is the one key that an erase leaves. */
export const ERASED_AT = 'erased-at';

/** `undefined` stands for a key that is absent, or is to be removed. */
export type Text = string | undefined;

interface UnsavedWrite {
  readonly text: Text;
  /** The stored text that it was to replace. If another tab replaces that first, its write wins. */
  readonly replaces: Text;
  /** Whether that text is damaged, and must be moved to a `damaged:` key first. */
  readonly replacesDamaged: boolean | undefined;
}

/** Wraps `localStorage` so that it never throws. A write that it refuses is kept in memory. */
export class SafeStorage {
  readonly unsaved = new Map<string, UnsavedWrite>();
  /** Keys whose value was damaged, or was only in memory when another tab overwrote it. The mirror may have it. */
  readonly lost = new Set<string>();
  /** The latest erase that this page's data comes after, or 0. */
  erasedAt: number;
  /** Evicts other keys until `write` succeeds. The second script provides it. */
  makeRoom?: (key: string, write: () => boolean) => boolean;
  private hasErased = false;

  /** `storage` is a function because merely reading `localStorage` can throw. */
  constructor(private readonly storage: () => Storage) {
    this.erasedAt = Number(this.stored(ERASED_AT)) || 0;
  }

  /** Whether any tab has erased the data since this page loaded. If so it must reload, and can write nothing back. */
  get isErased(): boolean {
    return this.hasErased || Number(this.stored(ERASED_AT)) > this.erasedAt;
  }

  get(key: string): Text {
    const stored = this.stored(key);
    const unsaved = this.unsaved.get(key);
    if (!unsaved) return stored;
    if (unsaved.replaces === stored) return unsaved.text;
    this.unsaved.delete(key);
    this.lost.add(key);
    return stored;
  }

  /** Returns whether storage has the text now. If not, memory has. */
  set(key: string, text: Text, isDamaged = this.unsaved.get(key)?.replacesDamaged): boolean {
    const replaces = this.stored(key);
    const replacesDamaged = isDamaged && !this.putMakingRoom(`damaged:${key}:${Date.now()}`, replaces);
    const isSaved = !replacesDamaged && (text === replaces || this.putMakingRoom(key, text));
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, { text, replaces, replacesDamaged });
    return isSaved;
  }

  /** Removes a damaged value, and keeps its text under a `damaged:` key. */
  quarantine(key: string): void {
    this.lost.add(key);
    this.set(key, undefined, true);
  }

  /** The keys in storage and in memory, including those whose removal is unsaved. */
  keys(): string[] {
    const all = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    const stored = all.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...stored, ...this.unsaved.keys()])];
  }

  /** Reads storage itself, ignoring memory. */
  stored(key: string): Text {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Writes to storage itself, with no eviction and no fallback to memory. */
  put(key: string, text: Text): boolean {
    if (this.isErased) return false;
    return !!this.attempt((storage) => {
      if (text === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    });
  }

  /** Removes all of the game's keys. */
  erase(time: number): void {
    for (const key of this.keys()) this.put(key, undefined);
    this.put(ERASED_AT, String(time));
    this.hasErased = true;
  }

  private putMakingRoom(key: string, text: Text): boolean {
    const write = (): boolean => this.put(key, text);
    return write() || !!this.makeRoom?.(key, write);
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
