/** Where a finger was, in CSS pixels, and when. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** Heading and speed are taken over this much of the path: more than a tremor, and less than a step. */
export const HEADING_PX = 12;
/** Enough for the longest look back, at the fastest sample rate. */
const KEPT_SAMPLES = 200;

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

/** A finger's recent path. It is read between samples too, so that no answer depends on how often they come. */
export class Trail {
  /** Newest first. */
  private samples: readonly Sample[];

  constructor(public tip: Sample) {
    this.samples = [tip];
  }

  add(sample: Sample): void {
    this.tip = sample;
    this.samples = [sample, ...this.samples.slice(0, KEPT_SAMPLES)];
  }

  at(time: number): Sample {
    return this.lookBack((sample) => time - sample.time);
  }

  /** Where the finger last was so far from where it is now. */
  behind(pixels: number): Sample {
    return this.lookBack((sample) => distance(sample, this.tip) - pixels);
  }

  /** The newest point where `excess` reaches zero, or else the oldest that is kept. */
  private lookBack(excess: (sample: Sample) => number): Sample {
    let newer = this.tip;
    for (const older of this.samples) {
      if (excess(older) > 0) {
        const share = older === newer ? 0 : excess(newer) / (excess(newer) - excess(older));
        const mix = (key: keyof Sample): number => newer[key] + share * (older[key] - newer[key]);
        return { x: mix('x'), y: mix('y'), time: mix('time') };
      }
      newer = older;
    }
    return newer;
  }
}
