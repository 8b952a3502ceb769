// Migrates what earlier releases left on the device: their keys in `localStorage`, and their mirror of those keys.
import * as v from 'valibot';
import { checksum } from '../../replay/checksum.ts';
import type { Database } from '../database.ts';
import { deserialize, type Format } from '../format.ts';
import { HISTORY_ENTRY } from '../history.ts';
import type { Bundle } from '../kind.ts';
import { RECORDS } from '../records.ts';
import { OPEN_GAME } from '../saved-game.ts';
import { Count, Timestamp } from '../schema.ts';
import { SETTINGS } from '../settings.ts';
import type { Store, Unreadable } from '../store.ts';
import { SYNCED } from '../sync.ts';
import { convert, isOldKey } from './convert.ts';
import { oldFormat, sourceOf } from './old-formats.ts';
import { DISCARDED, GAME, SHELF } from './open-games.ts';

type Texts = ReadonlyMap<string, string>;

const Checksums = v.record(v.string(), v.string());
/** In `localStorage`: the count of the last state that it held in full, and the checksum of each key then. */
const CHECKPOINT = oldFormat('saves', v.object({ count: Count, sums: Checksums }));
/** In the mirror: the count of the state that it holds. */
const MANIFEST: Format<{ count: number; erasedAt: number }> = {
  name: 'contents',
  migrations: [
    // Version 1 listed the writes that `localStorage` had refused. In version 2 a higher count says that there are some.
    (data) => {
      const { count, unsaved } = v.parse(v.object({ count: Count, unsaved: Checksums }), data);
      return { count: Object.keys(unsaved).length > 0 ? count + 1 : count, erasedAt: 0 };
    },
  ],
  schema: v.object({ count: Count, erasedAt: Timestamp }),
};

const GAME_KEYS = [GAME.name, SHELF.name, DISCARDED.name];

function valueIn<T>(texts: Texts, format: Format<T>): T | undefined {
  const parsed = deserialize(format, texts.get(format.name) ?? '');
  return 'value' in parsed ? parsed.value : undefined;
}

/** Every step can be repeated, so a page that is killed on the way leaves the rest to the next launch. */
export class StoredMigration {
  private readonly texts: Texts;
  private readonly unreadable: Unreadable[] = [];
  private mirror: Texts = new Map();
  private hasMirror = false;

  /** Puts what `localStorage` has into memory. With no database, that is all, and it is done at each launch. */
  constructor(private readonly store: Store) {
    const { local } = store;
    const keys = local.keys().filter((key) => isOldKey(key) || key === CHECKPOINT.name);
    this.texts = new Map(keys.map((key) => [key, local.get(key) ?? '']));
    this.hold(this.convert(this.texts, (problem) => this.unreadable.push(problem)));
  }

  /** What neither store has intact. */
  get problems(): Unreadable[] {
    const isInMirror = ({ name, id }: Unreadable): boolean => {
      const key = id ? `${name}:${id}` : name;
      return this.mirror.has(key) && this.mirror.get(key) !== this.texts.get(key);
    };
    return this.unreadable.filter((problem) => !isInMirror(problem));
  }

  /** Adds what the mirror has: it may be ahead, and it kept the replays that did not fit. */
  async readMirror(database: Database): Promise<void> {
    const { local } = this.store;
    const mirror = await database.transaction('readonly', async (transaction) => {
      const copy = transaction.objectStore('copy');
      const [keys, texts] = await Promise.all([copy.getAllKeys(), copy.getAll()]);
      return new Map(keys.map((key, at) => [key, String(texts[at])]));
    });
    const checkpoint = valueIn(this.texts, CHECKPOINT);
    const { count = 0, erasedAt = 0 } = valueIn(mirror, MANIFEST) ?? {};
    // Old keys with no mirror beside them are no new store either, should an erase be rolled back.
    if (checkpoint || (this.texts.size > 0 && mirror.size === 0)) local.set(SYNCED, 'true');
    if (erasedAt > local.erasedAt && checkpoint) local.erase(erasedAt);
    this.hasMirror = mirror.size > 0;
    if (mirror.size === 0 || erasedAt < local.erasedAt || local.isErased) return;
    local.erasedAt = erasedAt;
    this.mirror = mirror;

    // A checkpoint that is behind means a loss. Otherwise a game that only the mirror has was removed.
    const isAhead = count > (checkpoint?.count ?? -1);
    const isWanted = (key: string): boolean =>
      isAhead || !GAME_KEYS.includes(key) || this.unreadable.some(({ name }) => name === key);
    const damage: Unreadable[] = [];
    const mirrored = this.convert(new Map([...mirror].filter(([key]) => isWanted(key))), (each) => damage.push(each));
    const isUnchanged = GAME_KEYS.every(
      (key) => checkpoint?.sums[key] === (this.texts.has(key) ? checksum(this.texts.get(key) ?? '') : undefined),
    );
    if (isAhead && isUnchanged && damage.length === 0) this.closeGamesMissingFrom(mirrored);

    const settings = valueIn(mirror, SETTINGS);
    const revisions = Object.fromEntries(Object.keys(settings ?? {}).map((name) => [name, 1]));
    if (isAhead || !this.store.of(SETTINGS).get()) mirrored.add(SETTINGS, settings && { ...settings, revisions });
    mirrored.add(RECORDS, valueIn(mirror, RECORDS));
    this.hold(mirrored);
  }

  /** Call once the database has committed everything. The mirror goes first, since it would seem ahead of no keys. */
  async removeOldKeys(database: Database): Promise<void> {
    const { local } = this.store;
    if (this.hasMirror)
      await database.transaction('readwrite', (transaction) => transaction.objectStore('copy').clear());
    for (const [key, text] of this.texts) {
      const isDamaged = this.unreadable.some(({ name, id }) => key === (id ? `${name}:${id}` : name));
      // A tab of the earlier release may have written it again. The next launch takes that.
      if (local.get(key) !== text) continue;
      if (isDamaged) local.quarantine(key, text);
      else local.set(key, undefined);
    }
  }

  private convert(texts: Texts, report: Store['report']): Bundle {
    return convert(sourceOf([...texts.keys()], (key) => texts.get(key), report));
  }

  private hold(bundle: Bundle): void {
    const { store } = this;
    for (const kind of bundle.kinds) for (const record of bundle.of(kind)) store.of(kind).hold(record);
    // An earlier state of a finished game must not be finished again.
    for (const { id, saved, revision } of store.of(OPEN_GAME).all) {
      if (revision === 0 && saved && !saved.game.over && store.of(HISTORY_ENTRY).get(id)) this.close(id);
    }
  }

  /** They were restarted or thrown away in the time that `localStorage` lost. */
  private closeGamesMissingFrom(mirrored: Bundle): void {
    const open = new Set(mirrored.of(OPEN_GAME).map(({ id }) => id));
    for (const { id } of this.convert(this.texts, () => {}).of(OPEN_GAME)) if (!open.has(id)) this.close(id);
  }

  private close(id: string): void {
    this.store.of(OPEN_GAME).hold({ id, order: 0, revision: 1 });
  }
}
