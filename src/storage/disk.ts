/** Other sites may share the origin, so every key has this prefix and nothing else is ever touched. */
const PREFIX = 'blocos-de-bolso:';

/** `localStorage` without its exceptions. Merely reading that global can throw, hence the function. */
export class Disk {
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Stores the text, or removes the key when there is none. Says whether that worked. */
  set(key: string, text: string | undefined): boolean {
    const done = this.attempt((storage) => {
      if (text === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    });
    return done ?? false;
  }

  keys(): string[] {
    const all = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    return all.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
