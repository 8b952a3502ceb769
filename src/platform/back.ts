import type { GameService } from '../service/game-service.ts';
import { type Unsubscribe, watch } from '../service/observable.ts';

declare const CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined;

/** Catches Android's next Back, where the browser can. Dialogs need none of this: Back closes them by itself. */
export function catchBack(onBack: () => void): Unsubscribe {
  const watcher = typeof CloseWatcher === 'undefined' ? undefined : new CloseWatcher();
  if (watcher) watcher.onclose = onBack;
  return () => watcher?.destroy();
}

/** Back pauses a game; a second Back leaves, as it should. */
export function pauseOnBack(service: GameService): void {
  let stop: Unsubscribe | undefined;
  watch(
    service,
    () => service.phase === 'playing',
    (playing) => {
      stop?.();
      stop = playing ? catchBack(() => service.pause()) : undefined;
    },
  );
}
