import type { Pace } from '../engine/rules.ts';
import type { Match } from '../model/match.ts';
import { bestOf, NO_RECORDS, type Records, withScore } from '../model/records.ts';
import type { Rival } from '../model/rival.ts';
import { FINISHED } from '../storage/match.ts';
import { RECORDS } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { noteGame, rivalAt } from './rivals.ts';

/** What outlives a game: the records, which only ever rise, and the finished game, left for the history to take. */
export class Results {
  records: Records = NO_RECORDS;

  constructor(private readonly store: Store) {
    this.refresh();
  }

  /** Takes in what another tab, or an import, has stored. */
  refresh(): void {
    this.records = bestOf(this.records, this.store.read(RECORDS) ?? NO_RECORDS);
  }

  /** The records are written each time, in case an earlier write failed or has been damaged since. */
  keep(match: Match): void {
    this.refresh();
    this.records = withScore(this.records, match.game);
    this.store.write(RECORDS, this.records);
    if (!match.game.over) return;
    this.store.write(FINISHED, match, match.id);
    this.note(match);
  }

  /** Call when a game pauses or leaves the hand. */
  note(match: Match): void {
    this.refresh();
    noteGame(this.store, match, this.records[match.game.pace]);
  }

  rivalAt(pace: Pace): Rival | undefined {
    return rivalAt(this.store, pace, this.records[pace]);
  }
}
