import type { Command } from '../../engine/types.ts';
import { Flick } from './flick.ts';
import { distance, HEADING_PX, type Sample, steepness, Trail } from './trail.ts';

/** A finger that strays less than this is tapping, or settling. */
const SLOP_PX = 17.5;
/** After this long, a finger inside the slop is making a small, careful move. */
const SETTLE_MS = 220;
const LONGEST_TAP_MS = 400;
/** Over half a step, so a finger that trembles on a boundary does not shake the piece. */
const STEP_THRESHOLD = 0.58;
/** A finger that has kept still rolls a little as it sets off or leaves, and so must go further to make a step. */
const REST_MS = 120;
const TREMOR_PX = 2.5;
const ROLL_PX = 9;
const SURE_STEP = 0.85;

/** Headings in degrees from level. One between these two is in doubt: its steps wait, and are not lost. */
const ACROSS = 40;
const VERTICAL = 56;
/** A sweep across is still one while it steepens by no more than this from one column to the next. */
const BEND = 15;
/** A diagonal is in doubt only so far. Columns are settled first, because they can be taken back. */
const DOUBT_COLUMNS = 2;
const DOUBT_ROWS = 3;

/** Says whether the command had an effect. */
export type Perform = (command: Command) => boolean;

/** Reads one finger's path, from touching to lifting, as commands. It follows where the finger is heading now. */
export class Gesture {
  private readonly trail: Trail;
  private readonly flick: Flick;
  private isTap = true;
  /** Where the finger last kept still. */
  private rest: Sample | undefined;
  private axis: 'across' | 'vertical' | undefined;
  /** The finger's place that matches the piece's. Drift off the axis in use moves it too, and so never adds up. */
  private readonly anchor: { x: number; y: number };
  /** How the latest column was entered. */
  private sweep = { way: 0, heading: 0 };

  /** `step` is how far the finger goes for one column or row. */
  constructor(
    private readonly start: Sample,
    private readonly step: number,
    private readonly perform: Perform,
  ) {
    this.trail = new Trail(start);
    this.flick = new Flick(this.trail);
    this.anchor = { x: start.x, y: start.y };
  }

  move(sample: Sample): void {
    const { trail, start } = this;
    if (distance(trail.tip, trail.at(sample.time - REST_MS)) < TREMOR_PX) this.rest = trail.tip;
    trail.add(sample);
    this.flick.follow();
    if (distance(start, sample) >= SLOP_PX) this.isTap = false;
    this.steer();
  }

  /** A finger that keeps still sends no samples. Call this instead, and a tuck that might have been a hook is made. */
  stay(): void {
    this.steer(false);
  }

  end(sample: Sample): void {
    this.move(sample);
    if (this.isTap && sample.time - this.start.time <= LONGEST_TAP_MS) this.perform('turn');
    else if (this.flick.isComplete) this.perform('hardDrop');
  }

  private steer(allowForHook = true): void {
    const { trail, anchor } = this;
    const { tip } = trail;
    if (this.isTap && tip.time - this.start.time < SETTLE_MS) return;

    const tail = trail.behind(HEADING_PX);
    const heading = steepness(tail, tip);
    const way = Math.sign(tip.x - tail.x);
    const isGoingDown = this.axis ? this.axis === 'vertical' : tip.y - anchor.y > DOUBT_ROWS * this.step;
    if (heading <= this.steepestAcross(way)) {
      if (!(allowForHook && this.flick.mayBeHook((tip.x - anchor.x) * way))) this.followAcross(way, heading);
      if (this.axis === 'across') anchor.y = tail.y;
    } else if (heading >= VERTICAL || isGoingDown) {
      this.followVertical();
      if (this.axis === 'vertical') anchor.x = tail.x;
    }
  }

  private steepestAcross(way: number): number {
    if (this.axis === 'vertical') return ACROSS;
    if (Math.abs(this.trail.tip.x - this.anchor.x) > DOUBT_COLUMNS * this.step) return (ACROSS + VERTICAL) / 2;
    return way === this.sweep.way ? Math.min(VERTICAL, Math.max(ACROSS, this.sweep.heading + BEND)) : ACROSS;
  }

  private followAcross(way: number, heading: number): void {
    const { trail, anchor, step } = this;
    const owed = (): number => (trail.tip.x - anchor.x) * way;
    const hasJustTurned = steepness(trail.behind(HEADING_PX / 2), trail.tip) > VERTICAL;
    const mayBeRoll = this.rest && distance(this.rest, trail.tip) < ROLL_PX && owed() < SURE_STEP * step;
    if (hasJustTurned || mayBeRoll) return;
    while (owed() >= STEP_THRESHOLD * step) {
      this.take('across');
      this.sweep = { way, heading };
      this.flick.noteColumn();
      // A step into a wall is still owed, so the piece leaves the wall where it met it.
      if (!this.perform(way < 0 ? 'left' : 'right')) return;
      anchor.x += way * step;
    }
  }

  private followVertical(): void {
    const { anchor, step } = this;
    const { y } = this.trail.tip;
    // A piece cannot go up, so a finger that does can lower it again from there.
    if (anchor.y - y > step) {
      this.take('vertical');
      anchor.y = y + step / 2;
    }
    for (; y - anchor.y >= STEP_THRESHOLD * step; anchor.y += step) {
      this.take('vertical');
      this.perform('softDrop');
    }
  }

  private take(axis: 'across' | 'vertical'): void {
    this.axis = axis;
    this.isTap = false;
  }
}
