import type { Game } from '../engine/types.ts';

/** A wake-up later than this means the device was asleep or stalled, and the player saw none of that time. */
export const LATE_MS = 250;

/** How long the next piece waits after a clear, while the stack settles. */
export const SETTLE_MS = 300;

/** Lets the player get ready after a pause. */
const RESUME_WAIT_MS = 800;

/** Stands for "until the first input": near the longest that a timer can be set for, with room for a deadline. */
export const UNTIL_INPUT_MS = 2 ** 30;

/**
 * Turns real time into game time, and sleeps until the game's next deadline. Game time stands still after a resume and
 * after a clear. The engine and the log never see those waits.
 */
export class Clock {
  /** The real time at which game time was, or would have been, zero. */
  private origin = 0;
  private settlesAt = 0;
  /** The end of the guard against a late hard drop, in real time, so that no wait prolongs it. */
  private guardEndsAt = 0;
  private lastResumedPiece = -1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly wake: () => void) {}

  /** Whether the next piece is waiting after a clear. */
  get isSettling(): boolean {
    return now() < this.settlesAt;
  }

  /** Runs from `gameTime`, after standing still for `waitMs`. */
  start(gameTime: number, waitMs = 0): void {
    this.origin = now() + waitMs - gameTime;
    this.settlesAt = this.guardEndsAt = 0;
  }

  /** Waits briefly first, but only once a piece, or pausing would slow the game down. */
  resume({ time, pieces, hardDropFrom }: Game): void {
    this.start(time, pieces === this.lastResumedPiece ? 0 : RESUME_WAIT_MS);
    this.guardEndsAt = now() + hardDropFrom - time;
    this.lastResumedPiece = pieces;
  }

  /** Call when another game becomes the current one. */
  forgetResume(): void {
    this.lastResumedPiece = -1;
  }

  /** Call with the game as it is at the instant of a lock. */
  noteLock({ time, hardDropFrom }: Game, hasCleared: boolean): void {
    this.guardEndsAt = this.origin + hardDropFrom;
    if (!hasCleared) return;
    this.origin += SETTLE_MS;
    this.settlesAt = this.origin + time;
  }

  /** Whether a hard drop at a real time was meant for the piece that has just locked by itself. */
  isLateDrop(at: number): boolean {
    return at < this.guardEndsAt;
  }

  /** How much longer it stands still at `gameTime`. */
  waitMs(gameTime: number): number {
    return Math.max(0, this.origin + gameTime - now());
  }

  /** Ends any wait, so that game time has reached `gameTime` by now. */
  hurry(gameTime: number): void {
    this.origin = Math.min(this.origin, now() - gameTime);
    this.settlesAt = 0;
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
