/** Other sites may share the origin, so every key has this prefix and nothing else is ever touched. */
const PREFIX = 'blocos-de-bolso:';

/** No text stands for a key that is not there, or is to be removed. */
export type Text = string | undefined;

interface Unsaved {
  readonly text: Text;
  /** The stored text that it was to replace. Once another tab has replaced that, its write is the later one. */
  readonly over: Text;
  /** Whether `over` is damaged, and must be set aside first. */
  readonly isOverDamage: boolean | undefined;
}

/** `localStorage` without its exceptions, and in memory whatever it refuses. Merely reading that global can throw. */
export class SafeStorage {
  readonly unsaved = new Map<string, Unsaved>();
  /** What storage held under each key before this page first wrote to it. */
  readonly found = new Map<string, Text>();
  /** Gives up other keys until `write` works. It is not needed for the first piece, so it is handed in later. */
  makeRoom?: (key: string, write: () => boolean) => boolean;

  constructor(private readonly storage: () => Storage) {}

  get(key: string): Text {
    const stored = this.stored(key);
    if (this.unsaved.get(key)?.over !== stored) this.unsaved.delete(key);
    return (this.unsaved.get(key) ?? { text: stored }).text;
  }

  /** Says whether storage has the text now. If not, memory has. */
  set(key: string, text: Text, isDamaged = this.unsaved.get(key)?.isOverDamage): boolean {
    const over = this.stored(key);
    if (!this.found.has(key)) this.found.set(key, over);
    const isOverDamage = isDamaged && !this.putMakingRoom(`damaged:${key}:${Date.now()}`, over);
    const isSaved = !isOverDamage && (text === over || this.putMakingRoom(key, text));
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, { text, over, isOverDamage });
    return isSaved;
  }

  /** Those of storage and of memory. Some may have no text. */
  keys(): string[] {
    const all = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    const stored = all.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...stored, ...this.unsaved.keys()])];
  }

  /** What storage itself holds. */
  stored(key: string): Text {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Writes to storage itself, or not at all. */
  put(key: string, text: Text): boolean {
    return !!this.attempt((storage) => {
      if (text === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    });
  }

  putMakingRoom(key: string, text: Text): boolean {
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
