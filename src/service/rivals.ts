import type { Pace } from '../engine/rules.ts';
import { type Attempt, mergedAttempts } from '../model/attempts.ts';
import type { Match } from '../model/match.ts';
import { type RecordScores, type Rival, recordRival } from '../model/rival.ts';
import { ATTEMPTS, RECORD_SCORES } from '../storage/rivals.ts';
import type { Store } from '../storage/store.ts';

export function rivalAt(store: Store, pace: Pace, record: number): Rival | undefined {
  return recordRival(record, store.read(RECORD_SCORES)?.[pace]);
}

/**
 * Notes what a game means to later ones: the record's scores, and an attempt at a challenge. It is called when a game
 * pauses, ends or leaves the hand. Until then the saved game holds all this, so a lock costs no more writes.
 */
export function noteGame(store: Store, { id, game, scores, rival, recordToBeat }: Match, record: number): void {
  const { pace, score, over } = game;
  if (scores && score === record && score > recordToBeat) noteRecord(store, pace, { score, scores });
  if (rival?.challenger && game.pieces > 0)
    noteAttempts(store, [{ id, seed: rival.challenger.seed, pace, score, over }]);
}

export function noteRecord(store: Store, pace: Pace, record: RecordScores[Pace]): void {
  store.write(RECORD_SCORES, { ...store.read(RECORD_SCORES), [pace]: record });
}

export function noteAttempts(store: Store, attempts: readonly Attempt[]): void {
  store.write(ATTEMPTS, mergedAttempts(store.read(ATTEMPTS) ?? [], attempts));
}
