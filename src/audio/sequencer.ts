import type { Mixer } from './mixer.ts';
import type { Tune } from './tunes/tune.ts';
import type { Voice } from './voice.ts';

/** Far ahead, so the page wakes rarely and a busy one leaves no gap. Stopping is still immediate. */
const LOOK_AHEAD_SECONDS = 1.2;
const COUNT_IN_SECONDS = 0.05;

const TOP_LEVEL = 16;
const TOP_TEMPO = 1.5;

/** The multiple of a tune's own tempo that is played at a level. */
export function tempoAt(level: number): number {
  return 1 + ((TOP_TEMPO - 1) * (Math.min(level, TOP_LEVEL) - 1)) / (TOP_LEVEL - 1);
}

/** One unbroken playing of a tune, laid out on the audio clock. Steps count on through the loop, so it has no seam. */
export class Sequencer {
  private readonly voices: readonly Voice[];
  private nextTime = 0;
  /** When each step that is scheduled, and was not over at the last look, ends. */
  private stepEnds: number[] = [];

  constructor(
    readonly mixer: Mixer,
    private readonly tune: Tune,
    private nextStep = 0,
  ) {
    this.voices = tune.parts.map((part) => mixer.addVoice('music', part));
  }

  /** The step that is being heard. */
  get position(): number {
    return this.nextStep - this.unfinishedSteps().length;
  }

  /** Call more often than `LOOK_AHEAD_SECONDS`. After a late call the tune goes on from where it ran out. */
  scheduleAhead(level: number): void {
    const { now } = this.mixer;
    const seconds = 60 / (this.tune.beatsPerMinute * this.tune.stepsPerBeat * tempoAt(level));
    if (this.nextTime <= now) this.nextTime = now + COUNT_IN_SECONDS;
    this.stepEnds = this.unfinishedSteps();
    while (this.nextTime < now + LOOK_AHEAD_SECONDS) {
      for (const voice of this.voices) voice.playStep(this.nextStep, this.nextTime, seconds);
      this.nextStep += 1;
      this.nextTime += seconds;
      this.stepEnds.push(this.nextTime);
    }
  }

  stop(): void {
    for (const voice of this.voices) voice.silence();
  }

  private unfinishedSteps(): number[] {
    const { now } = this.mixer;
    return this.stepEnds.filter((end) => end > now);
  }
}
