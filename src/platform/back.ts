import type { Unsubscribe } from '../service/emitter.ts';

declare const CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined;

/** Catches Android's next Back, where the browser can, and needs no entry in the history to do so. */
export function catchBack(onBack: () => void): Unsubscribe {
  const watcher = typeof CloseWatcher === 'undefined' ? undefined : new CloseWatcher();
  if (watcher) watcher.onclose = onBack;
  return () => watcher?.destroy();
}
