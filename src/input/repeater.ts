import { LATE_MS, now } from '../service/clock.ts';

/** Fires after a delay and then at an interval, each time with the time that it was due. */
export class Repeater {
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(delay: number, interval: number, fire: (at: number) => void): void {
    const schedule = (due: number): void => {
      this.timer = setTimeout(() => {
        const at = now() - due > LATE_MS ? now() : due;
        // Scheduled first, so that `fire` can stop it.
        schedule(at + interval);
        fire(at);
      }, due - now());
    };
    this.stop();
    schedule(now() + delay);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
