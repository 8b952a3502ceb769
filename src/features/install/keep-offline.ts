import { onReturn } from '../../platform/lifecycle.ts';
import { ServiceWorkerClient } from '../../platform/service-worker-client.ts';
import type { Services } from '../../ui/contexts.ts';

/** Keeps the game on the device and up to date. Unlike the rest of this folder, it runs on every visit. */
export function keepOffline({
  service,
  screens,
  offline,
  notices,
}: Pick<Services, 'service' | 'screens' | 'offline' | 'notices'>): void {
  // It is absent over plain HTTP, in some private windows, and inside other apps on iOS.
  if (!navigator.serviceWorker) {
    offline.set({ state: 'unsupported' });
    return;
  }
  const client = new ServiceWorkerClient(offline, {
    ownScript: import.meta.url,
    isBusy: () => service.running,
    isHidden: () => document.hidden,
    reload: () => location.reload(),
  });
  let previous = offline.state;
  offline.subscribe(() => {
    // It is not worth a row of a dialog, and the pause says the same.
    const isNews = previous === 'missing' && offline.state === 'ready' && screens.opened.length === 0;
    if (isNews) notices.show('Pronto para jogar sem internet.');
    previous = offline.state;
  });
  addEventListener('online', () => client.refresh());
  onReturn(() => client.refresh());
  client.refresh();
}
