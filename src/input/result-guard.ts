import { signal } from '@preact/signals-core';
import { now } from '../service/clock.ts';
import type { GameService } from '../service/game-service.ts';

const QUIET_MS = 500;
/** A player who is still pressing by then has seen the result, and is pressing on purpose. */
const LONGEST_MS = 1500;

/** True from the end of a game until presses stop, so that those meant for the last piece cannot dismiss the result. */
export class ResultGuard {
  readonly isUp = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private endsBy = 0;

  constructor(service: GameService) {
    service.subscribe(({ finished }) => {
      if (!finished) return;
      this.endsBy = now() + LONGEST_MS;
      this.raise();
    });
  }

  notePress(): void {
    if (this.isUp.value) this.raise();
  }

  private raise(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        this.isUp.value = false;
      },
      Math.min(QUIET_MS, this.endsBy - now()),
    );
    this.isUp.value = true;
  }
}
