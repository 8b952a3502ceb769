import type { Pace } from '../engine/rules.ts';

/** A game's score after each of its pieces. */
export type Scores = readonly number[];

/** Whom a game is played against: a challenger, or else the player's own record. */
export interface Rival {
  /** The final score. */
  readonly score: number;
  /** Missing for a record whose game is not known. */
  readonly scores?: Scores | undefined;
  readonly challenger?: Challenger | undefined;
}

export interface Challenger {
  readonly seed: number;
  /** Empty if none was given. */
  readonly nickname: string;
  /** Which of their games with these pieces it was, counting from 1. */
  readonly attempt: number;
  /** Whether it is one of the player's own games. */
  readonly isOwn: boolean;
}

export type RecordScores = { readonly [P in Pace]?: { readonly score: number; readonly scores: Scores } | undefined };

/** The record as a rival. A list that another game's record has overtaken no longer counts. */
export function recordRival(record: number, known: RecordScores[Pace]): Rival | undefined {
  if (record === 0) return undefined;
  return known?.score === record ? known : { score: record };
}

export function mergedRecordScores(ours: RecordScores, theirs: RecordScores): RecordScores {
  const higher = (pace: Pace): RecordScores[Pace] =>
    (theirs[pace]?.score ?? 0) > (ours[pace]?.score ?? 0) ? theirs[pace] : ours[pace];
  return { original: higher('original'), calm: higher('calm') };
}
