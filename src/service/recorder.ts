import { entryOf } from '../model/history.ts';
import { NO_RECORDS, type Records, recordGameOf, withScore } from '../model/records.ts';
import { isStarted, type SavedGame } from '../model/saved-game.ts';
import { ATTEMPT, HISTORY_ENTRY, REPLAY } from '../storage/history.ts';
import { RECORD_GAME, RECORDS } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

/** Writes what outlives a game. Every step can be repeated, so the next launch finishes what a killed page left. */
export class Recorder {
  constructor(private readonly store: Store) {}

  /** The best score of each pace, whether or not its game was finished. */
  get records(): Records {
    return this.store.of(RECORDS).get() ?? NO_RECORDS;
  }

  /** Reads what another tab has stored. */
  reload(): void {
    this.store.of(RECORDS).refresh();
  }

  raiseRecord({ game }: SavedGame): void {
    if (game.score > 0) this.store.of(RECORDS).add(withScore(this.records, game));
  }

  /** For a game that has stopped, for now or for good. While it runs, its saved state has all of this. */
  record(saved: SavedGame): void {
    const { store } = this;
    const { id, round, game, log } = saved;
    if (!isStarted(saved)) return;
    this.raiseRecord(saved);
    if (round && game.pieces > 0) {
      store.of(ATTEMPT).add({ id, ...round, score: game.score, over: game.over, order: store.nextOrder() });
    }
    if (!game.over || store.of(HISTORY_ENTRY).get(id)) return;
    this.keepIfRecord(saved);
    if (log) store.of(REPLAY).add({ id, saved });
    store.of(HISTORY_ENTRY).add(entryOf(saved, store.nextOrder()));
  }

  /** For a game that has ended or is given up. */
  keepIfRecord(saved: SavedGame): void {
    const { pace, score } = saved.game;
    if (score === this.records[pace] && score > saved.recordToBeat) this.store.of(RECORD_GAME).add(recordGameOf(saved));
  }
}
