import { watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';

/** Neither a gamepad nor watching a replay counts as touching the phone, so its screen would go dark. */
export function keepScreenAwake(service: GameService): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let wasRefused = false;

  function hold(isWanted: boolean): void {
    void lock?.then((held) => held?.release());
    wasRefused = false;
    lock = isWanted ? navigator.wakeLock?.request('screen').catch(onRefusal) : undefined;
  }

  function onRefusal(): undefined {
    wasRefused = true;
  }

  const isWanted = (): boolean => service.running && !service.awaitsFirstMove;
  watch(isWanted, hold);
  // Safari refuses until the player has tapped, as in a replay opened by a link. A touch counts only once it lifts.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, () => wasRefused && hold(isWanted()), true);
}
