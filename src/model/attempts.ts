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

/** Whether `next` should replace what is known of the same game. */
export function supersedes(next: Pick<Attempt, 'score'>, known: Pick<Attempt, 'score' | 'over'>): boolean {
  return !known.over && next.score >= known.score;
}

/** Adds an attempt at the end, or updates it in place. */
export function withAttempt(attempts: readonly Attempt[], attempt: Attempt): Attempt[] {
  if (!attempts.some(({ id }) => id === attempt.id)) return [...attempts, attempt];
  return attempts.map((known) => (known.id === attempt.id && supersedes(attempt, known) ? attempt : known));
}
