import { distance, HEADING_PX, type Sample, speed, steepness, type Trail } from './trail.ts';

const FLICK_PX = 36;
const FLICK_PX_PER_MS = 0.7;
const FLICK_DEGREES = 55;
/** A flick is over once the finger falls less than this in a frame. */
const FALLING_PX = 4;
const FRAME_MS = 16;
/** A finger may stay this long after a flick. Any longer, and it was holding the piece there. */
export const LINGER_MS = 120;

/** A thumb curls sideways as it leaves a flick. So just after one, a move this small waits to show what it is. */
const HOOK_PX = 36;
const HOOK_WAIT_MS = 100;
/** A curl is over this soon after the fall. A finger that is then still going sideways is tucking the piece. */
const HOOK_MS = 42;
const TUCKING_PX = 4;

/** A sweep across that slopes down this much may curve on into what looks like a flick. */
const SAG_DEGREES = 22;
/** A new stroke shows itself by a dip to this share of the sweep's speed. */
const DIP = 0.7;

/** Watches a trail for a flick: a fast, steep stroke down, after which the finger does nothing but leave. */
export class Flick {
  /** The last moment of the latest such stroke. */
  private end: Sample | undefined;
  /** The speed of a fast, sagging sweep across, for as long as it lasts, and its last moment. */
  private sagSpeed = 0;
  private saggedUntil = Number.NEGATIVE_INFINITY;

  constructor(private readonly trail: Trail) {}

  /** Call after each new sample. */
  follow(): void {
    const { trail } = this;
    const { tip } = trail;
    const frameAgo = trail.at(tip.time - FRAME_MS);
    if (speed(frameAgo, tip) < DIP * this.sagSpeed) this.sagSpeed = 0;
    if (this.sagSpeed > 0) this.saggedUntil = tip.time;

    const from = trail.behind(FLICK_PX);
    if (from.time <= this.saggedUntil || tip.y - frameAgo.y < FALLING_PX) return;
    const isFar = Math.round(distance(from, tip)) >= FLICK_PX;
    const isFast = tip.y - from.y >= FLICK_PX_PER_MS * (tip.time - from.time);
    if (isFar && isFast && steepness(from, tip) >= FLICK_DEGREES) this.end = tip;
  }

  /** Call when the finger enters a column. What it did before is then no flick. */
  noteColumn(): void {
    const { tip } = this.trail;
    const tail = this.trail.behind(HEADING_PX);
    const sags = tip.y > tail.y && steepness(tail, tip) >= SAG_DEGREES && speed(tail, tip) >= FLICK_PX_PER_MS;
    this.sagSpeed = sags ? speed(tail, tip) : 0;
    if (sags) this.saggedUntil = tip.time;
    this.end = undefined;
  }

  /** Whether having gone so far sideways may be only a flick's curl. */
  mayBeHook(pixels: number): boolean {
    return pixels < HOOK_PX && !!this.end && this.trail.tip.time - this.end.time < HOOK_WAIT_MS;
  }

  /** Whether lifting the finger now completes a flick. */
  get isComplete(): boolean {
    const { end, trail } = this;
    if (!end || trail.tip.time - end.time > LINGER_MS) return false;
    const wasTakenBack = end.y - trail.tip.y > FLICK_PX / 2;
    const isTucking = Math.abs(trail.tip.x - trail.at(end.time + HOOK_MS).x) > TUCKING_PX;
    return !wasTakenBack && !isTucking;
  }
}
