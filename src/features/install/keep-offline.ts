import { onReturn } from '../../platform/lifecycle.ts';
import { OfflineCopy } from '../../platform/offline-copy.ts';
import { observe } from '../../service/observable.ts';
import type { App } from '../../ui/app.ts';

/** Keeps the game on the device and up to date. Unlike the rest of this folder, it runs on every visit. */
export function keepOffline({ service, screens, offline, acceptUpdate, notify }: App): void {
  const copy = new OfflineCopy({
    workers: navigator.serviceWorker,
    ownScript: import.meta.url,
    isBusy: () => service.running,
    isHidden: () => document.hidden,
    reload: () => location.reload(),
  });
  observe(
    copy.state,
    () => copy.state.value,
    (state) => {
      // It is not worth a row of a dialog, and the pause says the same.
      const isNews = offline.value === 'missing' && state === 'ready' && screens.opened.length === 0;
      if (isNews) notify('Pronto para jogar sem internet.');
      offline.set(state);
    },
  );
  copy.hasUpdate.subscribe(() => acceptUpdate.set(() => copy.acceptUpdate()));
  addEventListener('online', () => copy.refresh());
  onReturn(() => copy.refresh());
  copy.refresh();
}
