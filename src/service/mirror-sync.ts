import type { Match } from '../model/match.ts';
import { migrateLegacyKeys } from '../storage/mergeable.ts';
import type { Database } from '../storage/mirror/database.ts';
import { Mirror } from '../storage/mirror/mirror.ts';
import { evictReplaysWhenFull, retryUnsaved } from '../storage/quota.ts';
import { RECORDS } from '../storage/records.ts';
import type { StorageProblem, Store } from '../storage/store.ts';
import type { GameService } from './game-service.ts';
import type { Value } from './observable.ts';

/** A record rises with each row of a soft drop, and another tab's writes come one at a time. */
const UNHURRIED_MS = 400;

interface Parts {
  readonly store: Store;
  readonly storageProblems: Value<readonly StorageProblem[]>;
  readonly service: GameService;
}

/** Follows each write, in a task of its own: retries what storage has refused, and keeps the second copy. */
export class MirrorSync {
  private readonly mirror: Mirror;
  private due: { readonly timer: ReturnType<typeof setTimeout>; readonly delay: number } | undefined;

  constructor(
    private readonly app: Parts,
    database: Database,
  ) {
    const { store } = app;
    this.mirror = new Mirror(store, database);
    evictReplaysWhenFull(store);
    migrateLegacyKeys(store);
    this.retry();
    store.onWrite = (key) => this.saveSoon(key === RECORDS.name ? UNHURRIED_MS : 0);
  }

  /** Takes back what the browser's death has cost. Gives the recovered game, if it had to go on the shelf. */
  async recover(): Promise<Match | undefined> {
    const { service } = this.app;
    const recovery = await this.mirror.open(() => service.match);
    if (recovery) service.reloadStorage();
    void this.save();
    return recovery?.shelved;
  }

  saveSoon(delay = UNHURRIED_MS): void {
    if (this.due && this.due.delay <= delay) return;
    clearTimeout(this.due?.timer);
    this.due = { timer: setTimeout(() => this.save(), delay), delay };
  }

  save(): Promise<void> {
    clearTimeout(this.due?.timer);
    this.due = undefined;
    this.retry();
    return this.mirror.save();
  }

  /** The game says that it is not saving for just as long as that is true. */
  private retry(): void {
    const { store, storageProblems } = this.app;
    const [name] = retryUnsaved(store);
    const others = storageProblems.value.filter(({ fault }) => fault !== 'unsaved');
    const isSaid = others.length < storageProblems.value.length;
    if (isSaid !== !!name) storageProblems.set(name ? [...others, { fault: 'unsaved', name }] : others);
  }
}
