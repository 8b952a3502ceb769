import { signal } from '@preact/signals-core';

/**
 * Whether the game would open with no signal.
 * - `checking`: not known yet.
 * - `unsupported`: there are no service workers in this browser, or at this address.
 * - `missing`: some files are not cached, and their download is being retried.
 * - `ready`: the service worker has just found every file in its cache.
 */
export type OfflineState = 'checking' | 'unsupported' | 'missing' | 'ready';

/** What can be told without the second script, which may never come. Only the hosted build has a worker. */
function stateAtStart(): OfflineState {
  if (import.meta.env.MODE !== 'production') return 'checking';
  // It is absent over plain HTTP, in some private windows, and inside other apps on iOS.
  if (!navigator.serviceWorker) return 'unsupported';
  return navigator.serviceWorker.controller ? 'checking' : 'missing';
}

/** What the screens show about offline play and updates. `ServiceWorkerClient` writes it. */
export class OfflineStatus {
  readonly state = signal(stateAtStart());
  /** Set while a newer version is on the device. Calling it switches to that version. */
  readonly applyUpdate = signal<(() => void) | undefined>(undefined);
}
