import { deserialize, type Format, serialize } from './format.ts';
import type { SafeStorage, Text } from './safe-storage.ts';

export interface StorageProblem {
  readonly fault: 'damaged' | 'newer' | 'unsaved';
  /** The name of the format that it happened to. */
  readonly name: string;
}

/** The text of a key as this tab last saw it, and what it means. */
interface CacheEntry {
  text: Text;
  value?: unknown;
  /** A later version wrote the text. It is never overwritten, so `value` lives only here. */
  isNewer?: boolean;
}

/** In characters: enough to save and finish a game of some thousand pieces. */
const HEADROOM = 100_000;

export function keyOf(format: Format<unknown>, id?: string): string {
  return id ? `${format.name}:${id}` : format.name;
}

/** Versioned, validated storage that never throws, and works from memory when it must. */
export class Store {
  /** Called on every write, saved or not. The second script sets it, to retry and mirror them. */
  onWrite?: (key: string) => void;
  private readonly cache = new Map<string, CacheEntry>();

  constructor(
    readonly raw: SafeStorage,
    private readonly report: (problem: StorageProblem) => void,
  ) {}

  /** Gives the very same object until someone writes, so identity tells whether another tab has. */
  read<T>(format: Format<T>, id?: string): T | undefined {
    return this.refresh(format, keyOf(format, id)).value as T | undefined;
  }

  /** Stores a value, or removes it when there is none. Returns whether storage took it, and reports if not. */
  write<T>(format: Format<T>, value: T | undefined, id?: string): boolean {
    const saved = this.tryWrite(format, value, id);
    if (!saved && this.raw.unsaved.has(keyOf(format, id))) this.report({ fault: 'unsaved', name: format.name });
    return saved;
  }

  /** Like `write`, but does not report a failure: for optional data, or when the caller handles it. */
  tryWrite<T>(format: Format<T>, value: T | undefined, id?: string): boolean {
    const key = keyOf(format, id);
    const entry = this.refresh(format, key);
    entry.value = value;
    if (entry.isNewer) return false;
    entry.text = value === undefined ? undefined : serialize(format, value);
    this.onWrite?.(key);
    const saved = this.raw.set(key, entry.text);
    // Swaps the text just made for storage's own string.
    this.refresh(format, key);
    return saved;
  }

  /** Stores a value only if it leaves room for a game, so that nothing is evicted for it, now or at the next lock. */
  writeIfRoom<T>(format: Format<T>, value: T, id?: string): boolean {
    const key = keyOf(format, id);
    const entry = this.refresh(format, key);
    const text = serialize(format, value);
    // Trailing spaces are valid JSON, and the only way to ask how much room there is.
    if (entry.isNewer || !this.raw.put(key, text + ' '.repeat(HEADROOM))) return false;
    this.raw.put(key, text);
    Object.assign(entry, { text, value });
    this.onWrite?.(key);
    return true;
  }

  /** The ids in use for a format that is stored one key an item, in order. */
  ids(format: Format<unknown>): string[] {
    const prefix = `${format.name}:`;
    const keys = this.raw.keys().filter((key) => key.startsWith(prefix) && this.raw.get(key) !== undefined);
    return keys.map((key) => key.slice(prefix.length)).sort();
  }

  private refresh(format: Format<unknown>, key: string): CacheEntry {
    const text = this.raw.get(key);
    const known = this.cache.get(key);
    // Keeps storage's own string instead of an equal one, so that a long game's text is in memory only once.
    if (known && known.text === text) return Object.assign(known, { text });

    const entry: CacheEntry = { text };
    this.cache.set(key, entry);
    if (text === undefined) return entry;

    const parsed = deserialize(format, text);
    if ('value' in parsed) return Object.assign(entry, parsed);

    entry.value = known?.value;
    entry.isNewer = parsed.fault === 'newer';
    if (!entry.isNewer) {
      entry.text = undefined;
      this.raw.quarantine(key);
    }
    this.report({ fault: parsed.fault, name: format.name });
    return entry;
  }
}
