import type { Command } from '../../engine/types.ts';
import { Flick } from './flick.ts';
import { between, distance, FRAME_MS, later, type Sample, speed, steepness, Trail } from './trail.ts';

// Distances in pixels describe a thumb, which is the same on any board. The others are shares of a step.

/** A landing thumb slips about this far, so a shorter step could not be told from a slip. */
const SHORTEST_STEP_PX = 13;
/** Over half a step, so that a finger trembling on a boundary does not shake the piece. */
const STEP_THRESHOLD = 0.57;

/** A tap may slip this far in any direction, but sideways by only this share of a step. */
const SLIP_PX = 17.5;
const TAP_STEPS = 0.72;
const LONGEST_TAP_MS = 400;
/** A thumb slips as it lands. A short drag must go on for at least this far after that. */
const LANDING_MS = 65;
const AFTER_LANDING_PX = 3.5;
/** A finger that is still going down after this long is lowering the piece, even within a tap's slip. */
const SLOW_LOWER_MS = 230;
/** A thumb rolls as it lifts: from rest, by up to this far in this time. */
const ROLL_PX = 12.5;
const ROLL_MS = 55;
/** A thumb that is held in place wanders this far. */
const STILL_PX = 4;

/** Headings, in degrees from level. Between `ACROSS` and `VERTICAL`, it depends on what the finger was doing. */
const ACROSS = 40;
const DIAGONAL = 48;
const VERTICAL = 60;
const NUDGE = 25;
/** Headings are measured over a length of the path that is more than a tremor, and over a share of a step. */
const HEADING_PX = 8;
const HEADING_STEPS = 0.45;
const TREMOR_PX = 1.5;
/** Samples further apart are filled in, so that a fast finger's heading is read where it enters a column. */
const LONGEST_HOP_PX = 16;
/** A drag that has kept this share of its speed is one stroke that curves, and not a new one. */
const STEADY = 0.8;
/** A diagonal that has gone this far is taken as a drag or as lowering. */
const DIAGONAL_COLUMNS = 2;
const DIAGONAL_ROWS = 3;

/** How far a finger goes for one column or row. `sensitivity` is a percentage. */
export function stepFor(cellPx: number, sensitivity: number): number {
  return Math.max(SHORTEST_STEP_PX, cellPx / (sensitivity / 100));
}

/** Returns whether the command had an effect. */
export type Perform = (command: Command) => boolean;

/**
 * Turns one finger's path into commands. The heading says whether the finger is dragging or lowering, and movement on
 * the other axis is ignored. A column is held back for as long as it may be a tap's slip, a roll or a flick's hook.
 */
export class Gesture {
  private readonly trail: Trail;
  private readonly flick: Flick;
  private isTap = true;
  private heading: 'left' | 'right' | 'vertical' | undefined;
  /** The finger position that matches the piece's. It follows drift on the other axis, so that drift never adds up. */
  private readonly anchor: { x: number; y: number };
  /** The x that the finger has dragged to. Columns between the anchor and here are pending. */
  private targetX: number;
  /** The latest point of a vertical stroke, from which a tuck is measured. */
  private corner: Sample;

  /** `step` comes from `stepFor`. */
  constructor(
    start: Sample,
    private readonly step: number,
    private readonly perform: Perform,
  ) {
    this.trail = new Trail(start);
    this.flick = new Flick(this.trail);
    this.anchor = { x: start.x, y: start.y };
    this.targetX = start.x;
    this.corner = start;
  }

  move(sample: Sample): void {
    const { tip } = this.trail;
    const hops = Math.ceil(distance(tip, sample) / LONGEST_HOP_PX);
    for (let hop = 1; hop < hops; hop++) this.follow(between(tip, sample, hop / hops));
    this.follow(sample);
  }

  /**
   * Makes the pending columns that are no longer in doubt at `time`, and returns whether any is still held back.
   * A still finger sends no samples, so call this from a timer too.
   */
  settle(time: number): boolean {
    if (this.pendingWay === 0) return false;
    if (this.mayBeSlip(time) || this.mayBeHook(time)) return true;
    this.moveColumns();
    return false;
  }

  end(sample: Sample): void {
    const { tip } = this.trail;
    // The lift comes up to a frame after the last move. That gap is no rest, or a roll would pass for a drag.
    if (distance(tip, sample) > 0 || sample.time - tip.time > FRAME_MS + 1) this.move(sample);
    if (this.mayBeTap(sample.time)) this.perform(this.nudge ?? 'turn');
    else if (this.flick.isComplete(sample.time)) this.perform('hardDrop');
  }

  /** How long the finger has kept its place, by `time`. */
  stillMs(time: number): number {
    return time - this.trail.behind(STILL_PX).time;
  }

  /** Goes on from where the finger is, for another piece. */
  restart(): void {
    const { x, y } = this.trail.tip;
    Object.assign(this.anchor, { x, y });
    this.targetX = x;
    this.heading = undefined;
    this.isTap = false;
    this.flick.cancel();
  }

  /** A level stroke of about a step may be over before a landing slip would be. Only the lift tells them apart. */
  private get nudge(): Command | undefined {
    const { start, tip } = this.trail;
    const across = tip.x - start.x;
    if (Math.abs(across) < TAP_STEPS * this.step || steepness(start, tip) > NUDGE) return undefined;
    return across < 0 ? 'left' : 'right';
  }

  private get pendingWay(): number {
    return this.wayTo(this.targetX);
  }

  /** -1 if a finger at `x` is in a column to the piece's left, 1 if to its right, and 0 if in the same. */
  private wayTo(x: number): number {
    const offset = x - this.anchor.x;
    return Math.abs(offset) >= STEP_THRESHOLD * this.step ? Math.sign(offset) : 0;
  }

  private follow(sample: Sample): void {
    this.trail.add(sample);
    if (distance(this.trail.start, sample) >= SLIP_PX) this.isTap = false;
    this.followDrag();
    this.followVertical();
    this.settle(sample.time);
    this.flick.update();
  }

  private followDrag(): void {
    const { tip } = this.trail;
    const way = this.wayTo(tip.x);
    if (way === 0 || !this.isDragging(way)) return;
    this.heading = way < 0 ? 'left' : 'right';
    this.targetX = tip.x;
    this.anchor.y = tip.y;
    this.flick.noteDrag();
  }

  /** Whether the finger reached its column by a drag, and not by a slip or by drifting on its way down. */
  private isDragging(way: number): boolean {
    const { trail, step, heading } = this;
    const { start, tip } = trail;
    const landed = Math.abs(tip.x - start.x) < SLIP_PX ? trail.at(start.time + LANDING_MS) : start;
    const from = later(trail.leftBy(way * HEADING_STEPS * step), landed);
    const isShort = from === landed && landed !== start;
    if (isShort && !(this.mayBeTap(tip.time) && (tip.x - from.x) * way >= AFTER_LANDING_PX)) return false;

    const near = later(trail.behind(HEADING_PX), from);
    const isFar = heading !== 'vertical' && Math.abs(tip.x - this.anchor.x) > DIAGONAL_COLUMNS * step;
    if (Math.max(steepness(from, tip), steepness(near, tip)) <= (isFar ? DIAGONAL : ACROSS)) return true;

    // A drag keeps its last column as it curves down.
    const stepAgo = trail.leftBy(way * step);
    const isSteady = trail.rest.time < stepAgo.time && speed(stepAgo, tip) >= STEADY * speed(near, tip);
    const isSameStroke = isSteady && heading === (way < 0 ? 'left' : 'right');
    return isSameStroke && steepness(stepAgo, tip) <= DIAGONAL && steepness(near, tip) <= VERTICAL;
  }

  private followVertical(): void {
    const { trail, anchor, step } = this;
    const { tip } = trail;
    const from = trail.behind(Math.max(HEADING_PX, HEADING_STEPS * step));
    const isDrag = this.heading === 'left' || this.heading === 'right';
    if (isDrag && steepness(from, tip) <= ACROSS) anchor.y = from.y;
    if (!this.isVertical(from)) return;

    if (this.heading !== 'vertical') {
      // The finger has gone on to something else, so a pending column was no slip.
      if (!this.mayBeHook(tip.time)) this.moveColumns();
      this.heading = 'vertical';
      this.isTap = false;
    }
    this.corner = later(this.corner, from);
    if (Math.abs(tip.y - this.corner.y) > TREMOR_PX && steepness(this.corner, tip) >= DIAGONAL) this.corner = tip;
    anchor.x = this.corner.x;
    this.targetX = anchor.x;

    // A piece cannot go up, so a finger that does can lower it again from there.
    if (anchor.y - tip.y > step) anchor.y = tip.y + step / 2;
    for (; tip.y - anchor.y >= STEP_THRESHOLD * step; anchor.y += step) this.perform('softDrop');
  }

  private isVertical(from: Sample): boolean {
    const { trail, anchor, step, heading } = this;
    const { start, tip } = trail;
    const degrees = steepness(from, tip);
    if (heading === 'vertical') return degrees > DIAGONAL;

    const hasLowered = tip.time - start.time > SLOW_LOWER_MS && from.time > start.time + LANDING_MS;
    if ((this.isTap && !hasLowered) || Math.abs(tip.y - anchor.y) < STEP_THRESHOLD * step) return false;
    return degrees >= (!heading && tip.y - anchor.y > DIAGONAL_ROWS * step ? ACROSS : VERTICAL);
  }

  private mayBeTap(time: number): boolean {
    return this.isTap && time - this.trail.start.time <= LONGEST_TAP_MS;
  }

  /** Whether the pending column may be a tap's slip, or the roll of a finger that is about to lift. */
  private mayBeSlip(time: number): boolean {
    const { start, rest, tip } = this.trail;
    if (this.mayBeTap(time)) return Math.abs(tip.x - start.x) < TAP_STEPS * this.step;
    return time - rest.time < ROLL_MS && distance(rest, tip) < ROLL_PX && this.wayTo(rest.x) !== this.pendingWay;
  }

  private mayBeHook(time: number): boolean {
    return this.flick.mayBeHook(Math.abs(this.trail.tip.x - this.anchor.x), time);
  }

  private moveColumns(): void {
    for (let way = this.pendingWay; way !== 0; way = this.pendingWay) {
      this.isTap = false;
      this.flick.cancel();
      if (this.perform(way < 0 ? 'left' : 'right')) this.anchor.x += way * this.step;
      // Against a wall the anchor stays, so the piece leaves the wall when the finger is back where they met.
      else this.targetX = this.anchor.x;
    }
  }
}
