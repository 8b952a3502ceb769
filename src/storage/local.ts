/** Other sites may share the origin, so every key has this prefix and nothing else is ever touched. */
const PREFIX = 'blocos-de-bolso:';

/** The time at which the player last erased their data. It is the one key that an erase leaves. */
export const ERASED_AT = 'erased-at';

/** The game's part of `localStorage`, which never throws. */
export class LocalStorage {
  /** When the data was last erased, as of this page's load. */
  erasedAt: number;
  private hasErased = false;

  /** `storage` is a function because merely reading `localStorage` can throw. */
  constructor(private readonly storage: () => Storage) {
    this.erasedAt = Number(this.get(ERASED_AT)) || 0;
  }

  /** Whether any tab has erased the data since this page loaded. If so it must reload, and can write nothing back. */
  get isErased(): boolean {
    return this.hasErased || Number(this.get(ERASED_AT)) > this.erasedAt;
  }

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Stores a text, or removes the key when there is none. Returns whether it could. */
  set(key: string, text: string | undefined): boolean {
    return !this.isErased && this.write(key, text);
  }

  keys(): string[] {
    const all = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    return all.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  }

  /** Moves a text that cannot be read to a key of its own, for repair by hand. Returns whether it could. */
  quarantine(key: string, text: string): boolean {
    return this.set(`damaged:${key}:${Date.now()}`, text) && this.set(key, undefined);
  }

  /** The time goes in first, or another tab would write back each key that it saw go. A full storage takes it last. */
  erase(time: number): void {
    const isNoted = this.write(ERASED_AT, String(time));
    for (const key of this.keys()) if (key !== ERASED_AT) this.write(key, undefined);
    if (!isNoted) this.write(ERASED_AT, String(time));
    this.hasErased = true;
  }

  private write(key: string, text: string | undefined): boolean {
    return !!this.attempt((storage) => {
      if (text === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    });
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
