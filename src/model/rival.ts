import type { Pace } from '../engine/rules.ts';

/** A game's score after each of its pieces. */
export type Scores = readonly number[];

/** What a game is played against: the table of its round, or else the player's own record. */
export interface Rival {
  /** The score to beat. */
  readonly score: number;
  /** Of the game that the gap follows. Missing if none is known. */
  readonly scores?: Scores | undefined;
  /** In a round, the scores on the table, best first. */
  readonly marks?: readonly Mark[] | undefined;
}

export interface Mark {
  /** Missing for the player's own earlier best. */
  readonly name?: string | undefined;
  readonly score: number;
  /** Whether the gap follows this player's game. */
  readonly isFollowed?: boolean | undefined;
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
