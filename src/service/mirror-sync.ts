import type { Signal } from '@preact/signals-core';
import type { SavedGame } from '../model/saved-game.ts';
import { migrateLegacyKeys } from '../storage/mergeable.ts';
import type { Database } from '../storage/mirror/database.ts';
import { Mirror } from '../storage/mirror/mirror.ts';
import { type LostWrite, recover } from '../storage/mirror/recovery.ts';
import { evictReplaysWhenFull, retryUnsaved } from '../storage/quota.ts';
import { RECORDS } from '../storage/records.ts';
import type { StorageProblem, Store } from '../storage/store.ts';
import { Emitter } from './emitter.ts';
import type { GameService } from './game-service.ts';

export type { StorageProblem };

/** For writes that come in bursts: a record rises with each row of a soft drop. */
const DEBOUNCE_MS = 400;

/** Some browsers never answer a request for a database. */
const ERASE_TIMEOUT_MS = 3000;

interface Dependencies {
  readonly store: Store;
  readonly storageProblems: Signal<readonly StorageProblem[]>;
  readonly service: GameService;
}

export type MirrorEvent =
  /** `waiting` is the recovered game, if the player had started another. */
  | { readonly type: 'recovered'; readonly waiting: SavedGame | undefined }
  /** Some tab has erased the player's data. This page still has them in memory, and must reload. */
  | { readonly type: 'erased' };

/** After each write, in a task of its own, retries the writes that storage refused and syncs the mirror. */
export class MirrorSync extends Emitter<MirrorEvent> {
  private readonly mirror: Mirror;
  private scheduled: { readonly timer: ReturnType<typeof setTimeout>; readonly delay: number } | undefined;

  constructor(
    private readonly services: Dependencies,
    database: Database,
  ) {
    super();
    const { store } = services;
    this.mirror = new Mirror(store, database, (lost) => this.restore(lost));
    evictReplaysWhenFull(store);
    migrateLegacyKeys(store);
    store.onWrite = (key) => this.syncSoon(key === RECORDS.name ? DEBOUNCE_MS : 0);
  }

  syncSoon(delay = DEBOUNCE_MS): void {
    if (this.scheduled && this.scheduled.delay <= delay) return;
    clearTimeout(this.scheduled?.timer);
    this.scheduled = { timer: setTimeout(() => this.sync(), delay), delay };
  }

  async sync(): Promise<void> {
    const { raw } = this.services.store;
    clearTimeout(this.scheduled?.timer);
    this.scheduled = undefined;
    if (!raw.isErased) {
      this.retryUnsaved();
      await this.mirror.sync();
    }
    if (raw.isErased) this.emit({ type: 'erased' });
  }

  /** Erases all of the player's data, from both stores. */
  async erase(): Promise<void> {
    await Promise.race([this.mirror.erase(), new Promise((resolve) => setTimeout(resolve, ERASE_TIMEOUT_MS))]);
    this.emit({ type: 'erased' });
  }

  private restore(lost: readonly LostWrite[]): void {
    const { store, service, storageProblems } = this.services;
    service.refresh();
    const waiting = recover(store, lost, service.current);
    service.reloadStorage();
    this.retryUnsaved();
    const restored = lost.map(({ key }) => key.split(':')[0]);
    storageProblems.value = storageProblems.value.filter(
      ({ fault, name }) => fault !== 'damaged' || !restored.includes(name),
    );
    this.emit({ type: 'recovered', waiting });
  }

  /** The game says that it is not saving for just as long as that is true. */
  private retryUnsaved(): void {
    const { store, storageProblems } = this.services;
    const [name] = retryUnsaved(store);
    const others = storageProblems.value.filter(({ fault }) => fault !== 'unsaved');
    const isReported = others.length < storageProblems.value.length;
    if (isReported !== !!name) storageProblems.value = name ? [...others, { fault: 'unsaved', name }] : others;
  }
}
