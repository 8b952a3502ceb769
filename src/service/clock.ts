import type { Game } from '../engine/types.ts';

/** A wake-up later than this means the device was asleep or stalled, and the player saw none of that time. */
export const LATE_MS = 250;

/** Lets the thumbs get back after a pause. */
const RESUME_STILL_MS = 800;

/** For as long as it takes: the longest that a timer can be set for, with room for a deadline. */
export const UNTIL_INPUT_MS = 2 ** 30;

/** Turns real time into game time, and sleeps until the game's next deadline. */
export class Clock {
  /** The real time at which game time was, or would have been, zero. */
  private origin = 0;
  private lastStillPiece = -1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly wake: () => void) {}

  /** Runs from `gameTime`, after standing still for `stillMs`. */
  start(gameTime: number, stillMs = 0): void {
    this.origin = now() + stillMs - gameTime;
  }

  /** Stands still for a moment first, but only once a piece, or pausing would slow the game down. */
  resume({ time, pieces }: Game): void {
    this.start(time, pieces === this.lastStillPiece ? 0 : RESUME_STILL_MS);
    this.lastStillPiece = pieces;
  }

  /** For when another game comes into hand. */
  forgetResume(): void {
    this.lastStillPiece = -1;
  }

  /** How much longer it stands still at `gameTime`. */
  stillMs(gameTime: number): number {
    return Math.max(0, this.origin + gameTime - now());
  }

  /** Cuts short any stillness. */
  hurry(gameTime: number): void {
    this.origin = Math.min(this.origin, now() - gameTime);
  }

  /** The game time at a real time. After a late wake-up it is only the deadline that was slept for. */
  read(at: number, deadline: number): number {
    if (at - this.origin - deadline > LATE_MS) this.origin = at - deadline;
    return at - this.origin;
  }

  sleepUntil(deadline: number): void {
    this.stop();
    this.timer = setTimeout(this.wake, this.origin + deadline - now());
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

/** Real time in whole milliseconds, from a clock that never goes back. */
export function now(): number {
  return Math.floor(performance.now());
}
