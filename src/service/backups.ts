import { signal } from '@preact/signals-core';
import { isDeepEqual } from '../model/json.ts';
import { NO_RECORDS } from '../model/records.ts';
import { canWait } from '../model/saved-game.ts';
import { DEFAULT_SETTINGS, type StoredSettings } from '../model/settings.ts';
import { type BackupFault, backupParts, type Damage, linesOf, readBackup } from '../storage/backup-file.ts';
import { HISTORY_ENTRY, REPLAY } from '../storage/history.ts';
import { localIds, openGameFor, repairSettings, splitSettings } from '../storage/import.ts';
import type { Bundle, Kind } from '../storage/kind.ts';
import { EXPORTED_KINDS } from '../storage/kinds.ts';
import { RECORDS } from '../storage/records.ts';
import { OPEN_GAME } from '../storage/saved-game.ts';
import { SETTINGS } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import type { Archive } from './archive.ts';
import type { GameHistory } from './game-history.ts';
import type { GameService } from './game-service.ts';
import type { Preferences } from './preferences.ts';
import { restoring } from './restoring.ts';
import { inSlices, nextTask, type Work } from './scheduler.ts';

export { isBackupText } from '../storage/backup-text.ts';
export type { BackupFault };

/** Ten years of three games a day export about a tenth of this. */
export const MAX_BACKUP_BYTES = 200_000_000;

/** Few enough records to handle between two frames. */
const CHUNK = 100;

/** What an import did. Kinds go by their names. */
export interface Imported {
  /** The kinds in which something was new. */
  readonly changed: readonly string[];
  /** The kinds of which something is only in memory, because neither store took it. */
  readonly unsaved: readonly string[];
  readonly damage: Damage;
  readonly invalidSettings: number;
  readonly games: number;
  readonly replays: number;
  /** Waiting games that are new, or further on than the device had them. */
  readonly waiting: number;
  readonly isCurrentAdvanced: boolean;
  /** The backup's settings that would replace the device's. They wait for the player's consent. */
  readonly heldSettings: StoredSettings;
}

interface Dependencies {
  readonly store: Store;
  readonly archive: Archive;
  readonly history: GameHistory;
  readonly service: GameService;
  readonly preferences: Preferences;
}

function chunksOf<T>(records: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(records.length / CHUNK) }, (_, at) =>
    records.slice(at * CHUNK, (at + 1) * CHUNK),
  );
}

/** Exports, imports and erases the player's data. */
export class Backups {
  /** In percent, while an export or an import is under way. */
  readonly progress = signal<number | undefined>(undefined);

  constructor(private readonly services: Dependencies) {}

  get isBusy(): boolean {
    return this.progress.value !== undefined;
  }

  /** The parts of the file. It rejects if the database cannot be read, rather than leave games out. */
  export(): Promise<string[]> {
    return this.showingProgress(async () => {
      const { archive, history } = this.services;
      await archive.reload();
      if (archive.isUnreachable) throw new Error('The database does not answer.');
      const texts: string[] = [];
      let done = 0;
      for (const kind of EXPORTED_KINDS) {
        for await (const records of this.exported(kind)) {
          texts.push(linesOf(kind, records));
          done += records.length;
          // Nearly all records are games and their replays.
          this.show(done / (2 * history.games.length + CHUNK));
          await nextTask();
        }
      }
      return backupParts(texts);
    });
  }

  /** Only adds, and importing twice equals importing once. */
  import(text: string): Promise<Imported | BackupFault> {
    return this.showingProgress(async () => {
      const backup = await inSlices(this.following(readBackup(text)));
      if (typeof backup === 'string') return backup;
      const { archive, service, preferences } = this.services;
      await archive.reload();
      return { ...(await restoring(service, preferences, () => this.merge(backup.bundle))), damage: backup.damage };
    });
  }

  /** Applies settings that an import held back. Gives those that they replace. */
  replaceSettings(settings: StoredSettings): Promise<StoredSettings> {
    const { service, preferences } = this.services;
    return restoring(service, preferences, async () => preferences.replace(settings));
  }

  eraseAll(): Promise<void> {
    return this.services.archive.erase();
  }

  private async *exported(kind: Kind<unknown>): AsyncGenerator<readonly unknown[]> {
    const { store, archive, preferences } = this.services;
    if (kind === REPLAY) {
      for await (const page of archive.pagesOf(REPLAY))
        yield* chunksOf(page.filter((each) => 'saved' in each || each.code));
    } else if (kind === OPEN_GAME) {
      yield store
        .of(OPEN_GAME)
        .all.flatMap(({ id, saved }) => (saved && canWait(saved) ? { id, order: 0, revision: 0, saved } : []));
    } else if (kind === SETTINGS) yield [{ ...DEFAULT_SETTINGS, ...preferences.stored }];
    else if (kind === RECORDS) yield [store.of(RECORDS).get() ?? NO_RECORDS];
    else yield* chunksOf(store.of(kind).all);
  }

  private async merge(theirs: Bundle): Promise<Omit<Imported, 'damage'>> {
    const { store, archive, history, service, preferences } = this.services;
    const [gamesBefore, recordsBefore] = [history.totals.games, store.of(RECORDS).get() ?? NO_RECORDS];
    const changed = new Set<string>();

    const ids = localIds(store, theirs);
    const withLocalId = <T extends { id: string }>(record: T): T => ({
      ...record,
      id: ids.get(record.id) ?? record.id,
    });
    const ourReplays = new Set<string>();
    for await (const page of archive.pagesOf(REPLAY)) for (const { id } of page) ourReplays.add(id);
    const replays = theirs
      .of(REPLAY)
      .map(withLocalId)
      .filter(({ id }) => !ourReplays.has(id));
    const lists = new Map<Kind<unknown>, readonly unknown[]>(theirs.kinds.map((kind) => [kind, theirs.of(kind)]));
    lists.set(HISTORY_ENTRY, theirs.of(HISTORY_ENTRY).map(withLocalId)).set(REPLAY, replays);
    for (const kind of [SETTINGS, OPEN_GAME]) lists.delete(kind);

    const chunks = [...lists].flatMap(([kind, records]) => chunksOf(records).map((chunk) => [kind, chunk] as const));
    for (const [at, [kind, chunk]] of chunks.entries()) {
      if (store.of(kind).add(...chunk)) changed.add(kind.name);
      this.show(0.2 + (0.8 * at) / chunks.length);
      // The outbox is drained on the way, or a large backup would fill it.
      await (archive.isWorking ? archive.sync() : nextTask());
    }
    history.raiseRecords();
    changed[isDeepEqual(recordsBefore, store.of(RECORDS).get() ?? NO_RECORDS) ? 'delete' : 'add'](RECORDS.name);

    const opened: string[] = [];
    for (const { saved } of theirs.of(OPEN_GAME)) {
      const record = saved && (await openGameFor(store, saved, (id) => history.replay(id)));
      if (record && store.of(OPEN_GAME).add(record)) opened.push(record.id);
    }

    const { settings, invalid } = repairSettings(theirs.of(SETTINGS)[0] ?? {});
    const { free, held } = splitSettings(preferences.stored, settings);
    if (Object.keys(preferences.replace(free)).length > 0) changed.add(SETTINGS.name);

    await archive.sync();
    const isCurrentAdvanced = opened.includes(service.current.id);
    return {
      changed: [...changed],
      unsaved: archive.unsavedKinds,
      invalidSettings: invalid,
      games: history.totals.games - gamesBefore,
      replays: replays.length,
      waiting: opened.length - Number(isCurrentAdvanced),
      isCurrentAdvanced,
      heldSettings: held,
    };
  }

  /** Reading the file is the first fifth of an import. */
  private *following<T>(reading: Generator<number, T>): Work<T> {
    for (let step = reading.next(); ; step = reading.next()) {
      if (step.done) return step.value;
      yield this.show(0.2 * step.value);
    }
  }

  private show(share: number): void {
    this.progress.value = Math.min(99, Math.floor(100 * share));
  }

  private async showingProgress<T>(work: () => Promise<T>): Promise<T> {
    this.show(0);
    await nextTask();
    return work().finally(() => {
      this.progress.value = undefined;
    });
  }
}
