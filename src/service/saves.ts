import { newGame } from '../engine/game.ts';
import type { Pace } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { newLog } from '../replay/log.ts';
import { FINISHED, MATCH, type Match } from '../storage/match.ts';
import { bestOf, NO_RECORDS, RECORDS, type Records } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

/** The stored game and the records, which every tab shares. */
export class Saves {
  records: Records = NO_RECORDS;
  private lastSeen: Match | undefined;

  constructor(private readonly store: Store) {}

  newMatch(pace: Pace): Match {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const savedAt = Date.now();
    const id = `${savedAt.toString(36).padStart(9, '0')}-${seed.toString(36)}`;
    return { id, savedAt, recordToBeat: this.records[pace], game: newGame(seed, pace), log: newLog(seed) };
  }

  /** The stored game, if this tab has not seen it yet: at the start, or after another tab played. */
  takeNewer(): Match | undefined {
    const stored = this.store.read(MATCH);
    if (stored === this.lastSeen) return undefined;
    this.lastSeen = stored;
    return stored;
  }

  /** Call `takeNewer` first, in the same task, or this could overwrite another tab's progress. */
  save(match: Match): void {
    this.lastSeen = { ...match, savedAt: Date.now() };
    this.store.write(MATCH, this.lastSeen);
    if (match.game.over) this.store.write(FINISHED, this.lastSeen, match.id);
  }

  refreshRecords(): void {
    this.records = bestOf(this.records, this.store.read(RECORDS) ?? NO_RECORDS);
  }

  raiseRecord({ pace, score }: Game): void {
    if (score <= this.records[pace]) return;
    this.refreshRecords();
    this.records = bestOf(this.records, { ...NO_RECORDS, [pace]: score });
    this.store.write(RECORDS, this.records);
  }
}
