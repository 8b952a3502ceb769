/** Where a finger was, in CSS pixels, and when. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

export const FRAME_MS = 16;
/** Enough for the longest look back, at the fastest sample rate. */
const KEPT_SAMPLES = 200;
/** A finger that moves less than this in this time is at rest, tremor and all. */
const REST_PX = 2;
const REST_MS = 20;
/** A still finger sends no events, so a gap this long between samples was also a rest. */
const SILENCE_MS = 100;

export function distance(from: Sample, to: Sample): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** In degrees, from 0 (level) to 90 (straight up or down). */
export function steepness(from: Sample, to: Sample): number {
  return (Math.atan2(Math.abs(to.y - from.y), Math.abs(to.x - from.x)) * 180) / Math.PI;
}

/** In pixels a millisecond. */
export function speed(from: Sample, to: Sample): number {
  return distance(from, to) / Math.max(1, to.time - from.time);
}

/** The point that is `share` of the way from one sample to another. */
export function between(from: Sample, to: Sample, share: number): Sample {
  const mix = (key: keyof Sample): number => from[key] + share * (to[key] - from[key]);
  return { x: mix('x'), y: mix('y'), time: mix('time') };
}

export function later(one: Sample, other: Sample): Sample {
  return one.time >= other.time ? one : other;
}

/** A finger's recent path. Looking back interpolates between samples, so that the sample rate matters little. */
export class Trail {
  /** The newest sample. */
  tip: Sample;
  /** Where and when the finger was last at rest. */
  rest: Sample;
  /** Newest first. */
  private readonly samples: Sample[];

  constructor(readonly start: Sample) {
    this.tip = start;
    this.rest = start;
    this.samples = [start];
  }

  add(sample: Sample): void {
    const previous = this.tip;
    this.tip = sample;
    if (this.samples.unshift(sample) > KEPT_SAMPLES) this.samples.pop();
    if (sample.time - previous.time > SILENCE_MS) this.rest = { ...previous, time: sample.time };
    else if (distance(this.at(sample.time - REST_MS), sample) < REST_PX) this.rest = sample;
  }

  at(time: number): Sample {
    return this.lookBack((sample) => time - sample.time);
  }

  /** Where the finger last was this far from the tip. */
  behind(pixels: number): Sample {
    return this.lookBack((sample) => distance(sample, this.tip) - pixels);
  }

  /** Where the finger last was this far to the left of the tip or, for a negative distance, to its right. */
  leftBy(pixels: number): Sample {
    return this.lookBack((sample) => (this.tip.x - sample.x) / pixels - 1);
  }

  /** The newest point where `excess` reaches zero, or else the oldest that is kept. */
  private lookBack(excess: (sample: Sample) => number): Sample {
    let newer = this.tip;
    for (const older of this.samples) {
      if (excess(older) > 0) {
        return older === newer ? older : between(newer, older, excess(newer) / (excess(newer) - excess(older)));
      }
      newer = older;
    }
    return newer;
  }
}
