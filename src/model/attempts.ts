import type { Pace } from '../engine/rules.ts';
import { greater } from './json.ts';

/** A game that locked a piece, in a round. */
export interface Attempt {
  /** The game's own id. */
  readonly id: string;
  readonly seed: number;
  readonly pace: Pace;
  readonly score: number;
  readonly over: boolean;
  /** Rises with each attempt that is begun, whatever the clock says. */
  readonly order: number;
}

/** An attempt keeps its place, and takes its best score. */
export function mergeAttempt(a: Attempt, b: Attempt): Attempt {
  const best = greater({ ...a, order: 0 }, { ...b, order: 0 }, ({ score, over }) => [score, Number(over)]);
  return { ...best, order: Math.min(a.order, b.order) };
}
