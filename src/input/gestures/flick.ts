import { distance, FRAME_MS, type Sample, speed, steepness, type Trail } from './trail.ts';

const FLICK_PX = 36;
const FLICK_PX_PER_MS = 0.7;
const FLICK_DEGREES = 55;
/** A flick is over once the finger falls less than this in a frame. */
const FALLING_PX = 4;
/** A finger may stay down this long after a flick. Any longer, and it was holding the piece there. */
const LINGER_MS = 120;

/** A thumb often hooks sideways as a flick ends. So for a moment, a sideways move this small is held back. */
const HOOK_PX = 36;
const HOOK_WAIT_MS = 95;
/** A hook is over this soon after the flick. A finger that then goes on sideways is tucking the piece. */
const HOOK_MS = 34;
const TUCK_PX = 3;

/** A fast drag that also sinks at this speed may curve on into what looks like a flick. */
const SAG_PX_PER_MS = 0.26;
const SAG_PX = 12;
/** A real flick after such a drag either starts with a dip to this share of the drag's speed... */
const DIP = 0.7;
/** ...or goes almost straight down, for both this far and this long. */
const STRAIGHT_DEGREES = 75;
const STRAIGHT_PX = 72;
const STRAIGHT_MS = 50;

/** Detects a flick: a fast, steep stroke down, after which the finger only lifts. */
export class Flick {
  /** The last sample of the latest such stroke. */
  private end: Sample | undefined;
  /** The speed of a sagging drag, or zero once it is over, and the time of its last sample. */
  private sagSpeed = 0;
  private saggedUntil = Number.NEGATIVE_INFINITY;

  constructor(private readonly trail: Trail) {}

  /** Call after each new sample. */
  update(): void {
    const { trail } = this;
    const { tip } = trail;
    const frameAgo = trail.at(tip.time - FRAME_MS);
    if (speed(frameAgo, tip) < DIP * this.sagSpeed) this.sagSpeed = 0;
    if (this.sagSpeed > 0) this.saggedUntil = tip.time;
    if (tip.y - frameAgo.y < FALLING_PX) return;

    const from = trail.behind(FLICK_PX);
    const isFar = Math.round(distance(from, tip)) >= FLICK_PX;
    const isFast = tip.y - from.y >= FLICK_PX_PER_MS * (tip.time - from.time);
    const isSteep = from.time > this.saggedUntil ? steepness(from, tip) >= FLICK_DEGREES : this.isStraightDown();
    if (isFar && isFast && isSteep) this.end = tip;
  }

  /** Call when the finger drags into a column. */
  noteDrag(): void {
    const { tip } = this.trail;
    const from = this.trail.behind(SAG_PX);
    const sinks = tip.y - from.y >= SAG_PX_PER_MS * (tip.time - from.time);
    const sags = sinks && speed(from, tip) >= FLICK_PX_PER_MS;
    this.sagSpeed = sags ? speed(from, tip) : 0;
    if (sags) this.saggedUntil = tip.time;
  }

  /** Call when the piece is moved sideways: the stroke before that was no flick. */
  cancel(): void {
    this.end = undefined;
  }

  /** Whether a sideways move of this length, at this time, may be only the flick's hook. */
  mayBeHook(pixels: number, time: number): boolean {
    return pixels < HOOK_PX && !!this.end && time - this.end.time < HOOK_WAIT_MS;
  }

  /** Whether lifting the finger at this time completes a flick. */
  isComplete(time: number): boolean {
    const { end, trail } = this;
    if (!end || time - end.time > LINGER_MS) return false;
    const wasTakenBack = end.y - trail.tip.y > FLICK_PX / 2;
    const isTucking = Math.abs(trail.tip.x - trail.at(end.time + HOOK_MS).x) > TUCK_PX;
    return !wasTakenBack && !isTucking;
  }

  private isStraightDown(): boolean {
    const { trail } = this;
    const starts = [trail.behind(STRAIGHT_PX), trail.at(trail.tip.time - STRAIGHT_MS)];
    return starts.every((from) => steepness(from, trail.tip) >= STRAIGHT_DEGREES);
  }
}
