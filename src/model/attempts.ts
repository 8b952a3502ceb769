import type { Pace } from '../engine/rules.ts';

/** A game that locked a piece, in a round. */
export interface Attempt {
  /** The game's own id. */
  readonly id: string;
  readonly seed: number;
  readonly pace: Pace;
  readonly score: number;
  readonly over: boolean;
}

/** Each game counts once, in its first place, as far as it got. Oldest first. */
export function mergedAttempts(ours: readonly Attempt[], theirs: readonly Attempt[]): Attempt[] {
  const byId = new Map<string, Attempt>();
  for (const attempt of [...ours, ...theirs]) {
    const known = byId.get(attempt.id);
    if (!known || (!known.over && attempt.score >= known.score)) byId.set(attempt.id, attempt);
  }
  return [...byId.values()];
}
