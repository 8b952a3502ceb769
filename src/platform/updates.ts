import { Workbox } from 'workbox-window';
import { onReturn } from './lifecycle.ts';

interface UpdateOptions {
  /** A player who accepts and then plays on at once is not reloaded, but offered again. */
  readonly isBusy: () => boolean;
  /** The first install has finished. */
  readonly onOfflineReady: () => void;
  /** A newer version is here. Calling `accept` switches to it and reloads this tab, and no other. */
  readonly onUpdate: (accept: () => void) => void;
}

export async function registerWorker({ isBusy, onOfflineReady, onUpdate }: UpdateOptions): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  let registration: ServiceWorkerRegistration | undefined;
  let controlled = !!navigator.serviceWorker.controller;
  let accepted = false;

  function accept(): void {
    accepted = true;
    // With nothing waiting, another tab has already switched workers.
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  }

  workbox.addEventListener('waiting', () => registration?.active !== null && onUpdate(accept));
  workbox.addEventListener('controlling', () => {
    if (accepted && !isBusy()) location.reload();
    else if (controlled) onUpdate(accept);
    else onOfflineReady();
    controlled = true;
    accepted = false;
  });

  // Neither failure matters to a game in hand: offline there is no update, and without a worker it plays online.
  registration = await workbox.register().catch(() => undefined);
  if (registration) onReturn(() => workbox.update().catch(() => undefined));
}
