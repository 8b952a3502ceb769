import type { Pace } from '../engine/rules.ts';

export type Records = Readonly<Record<Pace, number>>;

export const NO_RECORDS: Records = { original: 0, calm: 0 };

export function bestOf(a: Records, b: Records): Records {
  return { original: Math.max(a.original, b.original), calm: Math.max(a.calm, b.calm) };
}

export function withScore(records: Records, { pace, score }: { pace: Pace; score: number }): Records {
  return bestOf(records, { ...NO_RECORDS, [pace]: score });
}
