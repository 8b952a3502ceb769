import type { Piece } from '../engine/piece.ts';
import type { Lock } from '../replay/placements.ts';
import { findLesson, type Lesson } from './lesson.ts';

export interface Clear {
  readonly time: number;
  readonly lines: number;
}

export interface TimedLesson extends Lesson {
  /** When its piece spawned. */
  readonly time: number;
}

/** What can be said of a game once it has been played through again. */
export interface Review {
  /** After each piece. */
  readonly scores: readonly number[];
  readonly clears: readonly Clear[];
  readonly lesson: TimedLesson | undefined;
}

/** Takes one lock between yields, so the game is played through in the same small steps as the lesson is found. */
export function* reviewOf(locks: Iterable<Lock>): Generator<void, Review> {
  const scores: number[] = [];
  const spawnTimes: number[] = [];
  const clears: Clear[] = [];

  function* placements(): Generator<Piece> {
    for (const { piece, before, after } of locks) {
      scores.push(after.score);
      spawnTimes.push(before.time);
      if (after.lines > before.lines) clears.push({ time: after.time, lines: after.lines - before.lines });
      yield piece;
    }
  }

  const lesson = yield* findLesson(placements());
  return { scores, clears, lesson: lesson && { ...lesson, time: spawnTimes[lesson.number - 1] ?? 0 } };
}
