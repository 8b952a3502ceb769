import type { Settings } from '../model/settings.ts';
import { now } from '../service/clock.ts';
import { EffectPlayer } from './effect-player.ts';
import { Mixer } from './mixer.ts';

/** iOS can report a context as running while its clock stands still. Only a new context cures that. */
const STALLED_MS = 1000;

/** One audio context, with all that is built on it. Nothing here waits for the browser, which may never answer. */
export class Output {
  readonly mixer: Mixer;
  readonly effects: EffectPlayer;
  private awake = true;
  private lastProgress = { audioTime: 0, realTime: now() };

  /** Returns undefined where Web Audio is missing, or the browser will not open a device. */
  static open(settings: Settings, onChange: () => void): Output | undefined {
    try {
      return new Output(new AudioContext(), settings, onChange);
    } catch {
      return undefined;
    }
  }

  /** `onChange` is called when the context starts or stops, and when the last voice has ended. */
  private constructor(
    private readonly context: AudioContext,
    settings: Settings,
    onChange: () => void,
  ) {
    this.mixer = new Mixer(context, settings, onChange);
    this.effects = new EffectPlayer(this.mixer);
    context.onstatechange = () => {
      this.markProgress();
      // The end of an interruption starts a context without asking.
      if (this.running && !this.awake) this.request('suspend');
      onChange();
    };
    this.retry();
  }

  get running(): boolean {
    return this.context.state === 'running';
  }

  /** Whether the context can no longer be resumed. */
  get dead(): boolean {
    this.checkClock();
    return this.context.state === 'closed' || (this.running && now() - this.lastProgress.realTime > STALLED_MS);
  }

  /** The more often this is called, the sooner a stall is known. */
  checkClock(): void {
    if (this.context.currentTime !== this.lastProgress.audioTime) this.markProgress();
  }

  setAwake(awake: boolean): void {
    if (awake === this.awake) return;
    this.awake = awake;
    this.request(awake ? 'resume' : 'suspend');
  }

  /** Call during a gesture, when a browser that refused to resume may agree. */
  retry(): void {
    if (this.awake && !this.running) this.request('resume');
  }

  close(): void {
    this.context.onstatechange = null;
    this.request('close');
  }

  private markProgress(): void {
    this.lastProgress = { audioTime: this.context.currentTime, realTime: now() };
  }

  private request(change: 'resume' | 'suspend' | 'close'): void {
    // A refusal leaves the game silent until the next gesture tries again.
    this.context[change]().catch(() => undefined);
  }
}
