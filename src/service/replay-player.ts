import type { Playhead, Timeline } from '../replay/timeline.ts';
import { LATE_MS, now, SETTLE_MS } from './clock.ts';
import { REPLACED, type ServiceEvent } from './events.ts';
import type { GameService } from './game-service.ts';

export const SPEEDS: readonly [number, ...number[]] = [0.5, 1, 2, 4];

/** Plays a replay on the service's screen, sleeping from one change to the next. It stores nothing. */
export class ReplayPlayer {
  private playhead: Playhead;
  /** Stays set at the end, so that a seek back from there plays on. */
  private playing = false;
  private held = false;
  private rate = 1;
  /** The real time from which `playhead` plays on. After a clear it is in the future. */
  private since = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly service: GameService,
    readonly timeline: Timeline,
  ) {
    this.playhead = timeline.seek(0);
  }

  get speed(): number {
    return this.rate;
  }

  get time(): number {
    return this.playhead.game.time;
  }

  private get isAtEnd(): boolean {
    return this.timeline.isEnd(this.playhead);
  }

  private get running(): boolean {
    return this.playing && !this.held && !this.isAtEnd;
  }

  /** From the end, it starts again. */
  play(): void {
    this.playing = true;
    this.seek(this.isAtEnd ? 0 : this.time);
  }

  pause(): void {
    this.catchUp();
    this.playing = false;
    this.show([]);
  }

  toggle(): void {
    if (this.running) this.pause();
    else this.play();
  }

  /** Keeps time still while a finger is on the seek bar. Letting go leaves it playing or paused, as it was. */
  hold(held: boolean): void {
    if (held === this.held) return;
    this.catchUp();
    this.held = held;
    this.since = now();
    this.show([]);
  }

  setSpeed(speed: number): void {
    this.catchUp();
    this.rate = speed;
    this.show([]);
  }

  seek(time: number): void {
    this.playhead = this.timeline.seek(time);
    this.since = now();
    this.show([REPLACED]);
  }

  close(): void {
    clearTimeout(this.timer);
    this.playing = false;
    this.held = false;
    this.service.show(undefined, [REPLACED]);
  }

  private catchUp(): void {
    if (!this.running) return;
    if (now() < this.since) {
      this.show([]);
      return;
    }
    const due = this.timeline.nextChange(this.playhead);
    const reached = this.time + Math.floor((now() - this.since) * this.rate);
    const isLate = reached - due > LATE_MS * this.rate;
    this.since = isLate ? now() : this.since + (reached - this.time) / this.rate;
    const { playhead, events } = this.timeline.play(this.playhead, isLate ? due : reached, true);
    // The log leaves out the wait after a clear, so it is put back. Otherwise the next piece would fall into the stack.
    if (playhead.game.lines > this.playhead.game.lines) this.since = now() + SETTLE_MS / this.rate;
    this.playhead = playhead;
    this.show(events);
  }

  private show(events: readonly ServiceEvent[]): void {
    const { game } = this.playhead;
    clearTimeout(this.timer);
    if (this.running) {
      const wait = this.since + (this.timeline.nextChange(this.playhead) - game.time) / this.rate - now();
      this.timer = setTimeout(() => this.catchUp(), Math.ceil(wait));
    }
    this.service.show({ game, running: this.running, speed: this.rate, settling: now() < this.since }, events);
  }
}
