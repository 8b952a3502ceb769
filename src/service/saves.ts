import { newGame } from '../engine/game.ts';
import type { Pace } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { newLog } from '../replay/log.ts';
import { DISCARDED, FINISHED, MATCH, type Match, newId, randomSeed } from '../storage/match.ts';
import { bestOf, NO_RECORDS, RECORDS, type Records } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

/** The stored game and the records, which every tab shares. */
export class Saves {
  records: Records = NO_RECORDS;
  private lastSeen: Match | undefined;

  constructor(private readonly store: Store) {}

  discardedFor({ id }: Match): Match | undefined {
    const stored = this.store.read(DISCARDED);
    return stored?.replacedBy === id ? stored.match : undefined;
  }

  discard(match: Match | undefined, successor: Match): void {
    this.store.tryWrite(DISCARDED, match && { match, replacedBy: successor.id });
  }

  newMatch(pace: Pace): Match {
    const seed = randomSeed();
    const recordToBeat = this.records[pace];
    return { id: newId(seed), savedAt: Date.now(), recordToBeat, game: newGame(seed, pace), log: newLog(seed) };
  }

  /** The stored game, if this tab has not seen it yet: at the start, or after another tab played. */
  takeNewer(own?: Match): Match | undefined {
    const stored = this.store.read(MATCH);
    if (stored === this.lastSeen) return undefined;
    this.lastSeen = stored;
    // When this tab's saves have failed, another may have picked up an earlier moment of the same game.
    return own && stored?.id === own.id && stored.game.pieces < own.game.pieces ? undefined : stored;
  }

  /** Call `takeNewer` first, in the same task, or this could overwrite another tab's progress. */
  save(match: Match): void {
    const { store } = this;
    this.lastSeen = { ...match, savedAt: Date.now() };
    // Written again each time, in case an earlier write failed or has been damaged since.
    this.raiseRecord(match.game);
    if (match.game.over) store.write(FINISHED, this.lastSeen, match.id);
    // An earlier moment of a finished game must not come back, to be finished twice.
    if (!store.write(MATCH, this.lastSeen) && match.game.over) store.write(MATCH, undefined);
  }

  refreshRecords(): void {
    this.records = bestOf(this.records, this.store.read(RECORDS) ?? NO_RECORDS);
  }

  raiseRecord({ pace, score }: Game): void {
    this.refreshRecords();
    this.records = bestOf(this.records, { ...NO_RECORDS, [pace]: score });
    this.store.write(RECORDS, this.records);
  }
}
