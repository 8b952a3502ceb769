import type { Pace } from '../engine/rules.ts';
import { greater } from './json.ts';
import type { SavedGame } from './saved-game.ts';
import type { Scores } from './target.ts';

export type Records = Readonly<Record<Pace, number>>;

/** A game that set a record. */
export interface RecordGame {
  readonly pace: Pace;
  readonly score: number;
  readonly scores?: Scores | undefined;
  /** The game itself, if it was given up and so is not in the history. */
  readonly unfinished?: SavedGame | undefined;
}

export const NO_RECORDS: Records = { original: 0, calm: 0 };

export function bestOf(a: Records, b: Records): Records {
  return { original: Math.max(a.original, b.original), calm: Math.max(a.calm, b.calm) };
}

export function withScore(records: Records, { pace, score }: { pace: Pace; score: number }): Records {
  return bestOf(records, { ...NO_RECORDS, [pace]: score });
}

export function recordGameOf(saved: SavedGame): RecordGame {
  const { pace, score, over } = saved.game;
  return { pace, score, scores: saved.scores, unfinished: over ? undefined : saved };
}

export function mergeRecordGame(a: RecordGame, b: RecordGame): RecordGame {
  return { ...a, scores: greater(a.scores, b.scores), unfinished: greater(a.unfinished, b.unfinished) };
}
