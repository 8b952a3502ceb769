import type { GameService } from '../service/game-service.ts';
import { observe } from '../service/observable.ts';

/** Neither a gamepad nor watching a replay counts as touching the phone, so its screen would go dark. */
export function keepScreenAwake(service: GameService): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  observe(
    service,
    () => service.running && !service.awaitsFirstMove,
    (running) => {
      void lock?.then((held) => held?.release());
      // A battery saver may refuse, which is its right.
      lock = running ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
    },
  );
}
