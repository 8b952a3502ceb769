import type { Mixer } from './mixer.ts';
import { Sequencer } from './sequencer.ts';
import type { Tune } from './tunes/tune.ts';

const SCHEDULE_EVERY_MS = 500;

/** Keeps a tune going, and keeps its place through pauses and from one audio context to the next. */
export class Music {
  private tune: Tune | undefined;
  private position = 0;
  private sequencer: Sequencer | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly tempo: () => number) {}

  /** Does nothing if that tune is already playing there. */
  play(mixer: Mixer, tune: Tune): void {
    if (mixer === this.sequencer?.mixer && tune === this.tune) return;
    this.pause();
    if (tune !== this.tune) this.position = 0;
    this.tune = tune;

    const sequencer = new Sequencer(mixer, tune, this.position);
    const schedule = (): void => sequencer.scheduleAhead(this.tempo());
    this.sequencer = sequencer;
    this.timer = setInterval(schedule, SCHEDULE_EVERY_MS);
    schedule();
  }

  /** Lasts until the next pause. */
  warn(ofDanger: boolean): void {
    this.sequencer?.warn(ofDanger);
  }

  pause(): void {
    if (!this.sequencer) return;
    clearInterval(this.timer);
    this.position = this.sequencer.position;
    this.sequencer.stop();
    this.sequencer = undefined;
  }

  /** The next `play` is from the top. */
  rewind(): void {
    this.pause();
    this.position = 0;
  }
}
