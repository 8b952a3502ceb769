import { onReturn } from './lifecycle.ts';
import { OfflineCopy } from './offline-copy.ts';

interface UpdateOptions {
  /** A player who accepts and then plays on at once is not reloaded, but offered again. */
  readonly isBusy: () => boolean;
  /** The first install has finished. */
  readonly onOfflineReady: () => void;
  /** A newer version is here. Calling `accept` switches to it and reloads this tab, and no other. */
  readonly onUpdate: (accept: () => void) => void;
}

export async function registerWorker({ isBusy, onOfflineReady, onUpdate }: UpdateOptions): Promise<void> {
  const copy = new OfflineCopy({
    workers: navigator.serviceWorker,
    ownScript: import.meta.url,
    isBusy,
    isHidden: () => document.hidden,
    reload: () => location.reload(),
  });
  let before = copy.state.value;
  copy.state.subscribe((state) => {
    if (before === 'missing' && state === 'ready') onOfflineReady();
    before = state;
  });
  copy.hasUpdate.subscribe(() => onUpdate(() => copy.acceptUpdate()));
  addEventListener('online', () => copy.refresh());
  onReturn(() => copy.refresh());
  copy.refresh();
}
