import type { Pace } from '../engine/rules.ts';
import type { SavedGame } from './saved-game.ts';
import type { Scores, Target } from './target.ts';

export type Records = Readonly<Record<Pace, number>>;

type ByPace<T> = { readonly [P in Pace]?: T | undefined };

/** The score after each piece of the game that holds each record. */
export type RecordScores = ByPace<{ readonly score: number; readonly scores: Scores }>;

/** The game that holds each record, if it was not finished. */
export type UnfinishedRecords = ByPace<SavedGame>;

export const NO_RECORDS: Records = { original: 0, calm: 0 };

export function bestOf(a: Records, b: Records): Records {
  return { original: Math.max(a.original, b.original), calm: Math.max(a.calm, b.calm) };
}

export function withScore(records: Records, { pace, score }: { pace: Pace; score: number }): Records {
  return bestOf(records, { ...NO_RECORDS, [pace]: score });
}

/** The record as a rival. Scores that belong to a lower record are ignored. */
export function recordRival(record: number, known: RecordScores[Pace]): Target | undefined {
  if (record === 0) return undefined;
  return known?.score === record ? known : { score: record };
}

export function mergeRecordScores(ours: RecordScores, theirs: RecordScores): RecordScores {
  return higherAtEachPace(ours, theirs, ({ score }) => score);
}

export function mergeUnfinishedRecords(ours: UnfinishedRecords, theirs: UnfinishedRecords): UnfinishedRecords {
  return higherAtEachPace(ours, theirs, ({ game }) => game.score);
}

function higherAtEachPace<T>(ours: ByPace<T>, theirs: ByPace<T>, scoreOf: (value: T) => number): ByPace<T> {
  const higher = (a?: T, b?: T): T | undefined => (b && (!a || scoreOf(b) > scoreOf(a)) ? b : a);
  return { original: higher(ours.original, theirs.original), calm: higher(ours.calm, theirs.calm) };
}
