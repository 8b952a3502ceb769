import { type Pace, topSpeedStep } from '../engine/rules.ts';
import type { Mixer } from './mixer.ts';
import { type Tune, warningFor } from './tunes/tune.ts';
import type { Voice } from './voice.ts';

/** Far ahead, so the page wakes rarely and a busy one leaves no gap. Stopping is still immediate. */
const LOOK_AHEAD_SECONDS = 1.2;
const COUNT_IN_SECONDS = 0.05;

const TOP_TEMPO = 1.5;

/** The multiple of a tune's own tempo that is played at a speed step. */
export function tempoAt(step: number, pace: Pace): number {
  return 1 + ((TOP_TEMPO - 1) * (step - 1)) / (topSpeedStep(pace) - 1);
}

interface ScheduledStep {
  readonly index: number;
  readonly time: number;
  readonly seconds: number;
}

function play(voices: readonly Voice[], { index, time, seconds }: ScheduledStep): void {
  for (const voice of voices) voice.playStep(index, time, seconds);
}

/** Schedules one uninterrupted playback of a tune on the audio clock. Steps count on through the loop, so it has no seam. */
export class Sequencer {
  private readonly voices: readonly Voice[];
  private warning: readonly Voice[] = [];
  private nextTime = 0;
  /** The steps that are scheduled, and had not ended when last checked. */
  private scheduled: ScheduledStep[] = [];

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
  scheduleAhead(tempo: number): void {
    const { now } = this.mixer;
    const seconds = 60 / (this.tune.beatsPerMinute * this.tune.stepsPerBeat * tempo);
    if (this.nextTime <= now) this.nextTime = now + COUNT_IN_SECONDS;
    this.scheduled = this.unfinishedSteps();
    while (this.nextTime < now + LOOK_AHEAD_SECONDS) {
      const step = { index: this.nextStep, time: this.nextTime, seconds };
      play([...this.voices, ...this.warning], step);
      this.scheduled.push(step);
      this.nextStep += 1;
      this.nextTime += seconds;
    }
  }

  /** In danger the melody is muffled, and the warning joins on the next step, although that is already scheduled. */
  warn(ofDanger: boolean): void {
    if (ofDanger === this.warning.length > 0) return;
    for (const voice of this.voices) voice.muffle(ofDanger);
    for (const voice of this.warning) voice.silence();
    this.warning = ofDanger ? warningFor(this.tune).map((part) => this.mixer.addVoice('music', part)) : [];
    for (const step of this.scheduled) if (step.time > this.mixer.now) play(this.warning, step);
  }

  stop(): void {
    for (const voice of [...this.voices, ...this.warning]) voice.silence();
  }

  private unfinishedSteps(): ScheduledStep[] {
    const { now } = this.mixer;
    return this.scheduled.filter(({ time, seconds }) => time + seconds > now);
  }
}
