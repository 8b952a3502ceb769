import type { Disk } from './disk.ts';
import { type Format, open, seal } from './format.ts';

export interface StorageProblem {
  readonly fault: 'damaged' | 'newer' | 'unsaved';
  /** The name of the format that it happened to. */
  readonly name: string;
}

/** Replays are the only thing given up to make room for something else. */
export const EXPENDABLE = 'replay';

/** What this tab knows of one key. When the disk fails, `value` is the only copy. */
interface Slot {
  text: string | undefined;
  value?: unknown;
  /** Why `text` could not be read. Until it has been set aside, it must not be overwritten. */
  fault?: 'damaged' | 'newer' | undefined;
}

function keyOf(format: Format<unknown>, id?: string): string {
  return id ? `${format.name}:${id}` : format.name;
}

/** Versioned, validated storage that never throws, and works from memory when it must. */
export class Store {
  private readonly slots = new Map<string, Slot>();

  constructor(
    private readonly disk: Disk,
    private readonly report: (problem: StorageProblem) => void,
  ) {}

  /** Gives the very same object until someone writes, so identity tells whether another tab has. */
  read<T>(format: Format<T>, id?: string): T | undefined {
    return this.refresh(format, keyOf(format, id)).value as T | undefined;
  }

  /** Stores a value, or removes it when there is none. Says whether the disk took it, and reports if not. */
  write<T>(format: Format<T>, value: T | undefined, id?: string): boolean {
    const saved = this.tryWrite(format, value, id);
    const isExplained = this.slots.get(keyOf(format, id))?.fault === 'newer';
    if (!saved && !isExplained) this.report({ fault: 'unsaved', name: format.name });
    return saved;
  }

  /** The same with no report, for what the player can do without or is told of otherwise. */
  tryWrite<T>(format: Format<T>, value: T | undefined, id?: string): boolean {
    const key = keyOf(format, id);
    const slot = this.refresh(format, key);
    const text = value === undefined ? undefined : JSON.stringify(seal(format, value));
    slot.value = value;
    this.setAside(key, slot);
    if (slot.fault || !this.setMakingRoom(key, text)) return false;
    slot.text = text;
    return true;
  }

  /** The ids in use for a format that is stored one key an item, in order. */
  ids(format: Format<unknown>): string[] {
    const prefix = `${format.name}:`;
    const inMemory = [...this.slots].flatMap(([key, { value }]) => (value === undefined ? [] : key));
    const keys = new Set([...this.disk.keys(), ...inMemory]);
    return [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).sort();
  }

  private refresh(format: Format<unknown>, key: string): Slot {
    const text = this.disk.get(key);
    const known = this.slots.get(key);
    if (known && known.text === text) return known;

    const slot: Slot = { text };
    this.slots.set(key, slot);
    if (text === undefined) return slot;

    const opened = open(format, () => JSON.parse(text));
    if ('value' in opened) return Object.assign(slot, opened);

    Object.assign(slot, opened, { value: known?.value });
    this.setAside(key, slot);
    this.report({ fault: opened.fault, name: format.name });
    return slot;
  }

  private setAside(key: string, slot: Slot): void {
    if (slot.fault !== 'damaged' || !this.setMakingRoom(`damaged:${key}:${Date.now()}`, slot.text)) return;
    if (this.disk.set(key, undefined)) slot.text = slot.fault = undefined;
  }

  /** Ids begin with their date, so replays sort oldest first. One never pushes out a newer one. */
  private setMakingRoom(key: string, text: string | undefined): boolean {
    const { disk } = this;
    if (disk.set(key, text)) return true;
    const [oldest] = disk
      .keys()
      .filter((other) => other.startsWith(EXPENDABLE) && (other < key || !key.startsWith(EXPENDABLE)))
      .sort();
    const replay = oldest && disk.get(oldest);
    // If not even the same text can be written back, the trouble is not room.
    if (!replay || !disk.set(oldest, replay) || !disk.set(oldest, undefined)) return false;
    if (this.setMakingRoom(key, text)) return true;
    disk.set(oldest, replay);
    return false;
  }
}
