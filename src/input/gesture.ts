import type { Command } from '../engine/types.ts';

/** Where a finger was, in CSS pixels, and when. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** A finger that strays less than this is tapping. Past it, the gesture takes an axis and keeps it. */
const SLOP_PX = 12;
const LONGEST_TAP_MS = 400;
/** Over half a step, so a finger that trembles on a boundary does not shake the piece. */
const STEP_THRESHOLD = 0.6;
const FLICK_PX_PER_MS = 0.7;
const FLICK_MIN_PX = 32;
/** A flick is judged by its last moments: a drag that slows down before lifting is no flick. */
const FLICK_WINDOW_MS = 80;

/** Reads one finger's path, from touching to lifting, as commands. */
export class Gesture {
  private axis: 'across' | 'down' | 'up' | undefined;
  private steps = 0;
  private trail: Sample[];

  /** `step` is how far the finger goes for one column or row. */
  constructor(
    private readonly start: Sample,
    private readonly step: number,
  ) {
    this.trail = [start];
  }

  move(sample: Sample): Command[] {
    // The last sample before the window stays, so that speed is measured over all of it.
    const inWindow = this.trail.findIndex(({ time }) => sample.time - time < FLICK_WINDOW_MS);
    this.trail = [...this.trail.slice(inWindow < 0 ? -1 : Math.max(0, inWindow - 1)), sample];

    const across = sample.x - this.start.x;
    const down = sample.y - this.start.y;
    if (!this.axis && Math.hypot(across, down) >= SLOP_PX) {
      this.axis = Math.abs(across) > Math.abs(down) ? 'across' : down > 0 ? 'down' : 'up';
    }
    if (this.axis === 'across') return this.follow(across, 'right', 'left');
    return this.axis === 'down' ? this.follow(down, 'softDrop') : [];
  }

  end(sample: Sample): Command[] {
    const commands = this.move(sample);
    if (!this.axis) return sample.time - this.start.time <= LONGEST_TAP_MS ? ['turn'] : [];

    const [earlier = sample] = this.trail;
    const speed = (sample.y - earlier.y) / Math.max(1, sample.time - earlier.time);
    const isFlick = this.axis === 'down' && speed >= FLICK_PX_PER_MS && sample.y - this.start.y >= FLICK_MIN_PX;
    return isFlick ? ['hardDrop'] : commands;
  }

  private follow(distance: number, forward: Command, backward?: Command): Command[] {
    const commands: Command[] = [];
    const wanted = distance / this.step;
    for (; wanted - this.steps >= STEP_THRESHOLD; this.steps++) commands.push(forward);
    for (; backward && this.steps - wanted >= STEP_THRESHOLD; this.steps--) commands.push(backward);
    return commands;
  }
}
