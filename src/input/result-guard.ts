import type { GameService } from '../service/game-service.ts';
import { Value } from '../service/observable.ts';

const QUIET_MS = 500;

/** True from the end of a game until presses stop, so those meant for the last piece cannot dismiss the result. */
export class ResultGuard extends Value<boolean> {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(service: GameService) {
    super(false);
    service.subscribe(({ type }) => {
      if (type === 'finished') this.raise();
    });
  }

  notePress(): void {
    if (this.value) this.raise();
  }

  private raise(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.set(false), QUIET_MS);
    this.set(true);
  }
}
