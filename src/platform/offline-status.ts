import { Emitter } from '../service/observable.ts';

/**
 * Whether the game would open with no signal.
 * - `checking`: not known yet.
 * - `unsupported`: there are no service workers in this browser, or at this address.
 * - `missing`: some files are not cached, and their download is being retried.
 * - `ready`: the service worker has just found every file in its cache.
 */
export type OfflineState = 'checking' | 'unsupported' | 'missing' | 'ready';

/** What the screens show about offline play and updates. `ServiceWorkerClient` writes it. */
export class OfflineStatus extends Emitter<void> {
  state: OfflineState = 'checking';
  /** Set while a newer version is on the device. Calling it switches to that version. */
  applyUpdate: (() => void) | undefined;

  set(changes: Partial<Pick<OfflineStatus, 'state' | 'applyUpdate'>>): void {
    Object.assign(this, changes);
    this.emit();
  }
}
