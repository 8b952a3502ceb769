import { Value } from '../service/observable.ts';
import type { Order, Report } from './worker-messages.ts';

/**
 * Whether the game would open with no signal.
 * - `unsupported`: this browser or address keeps no copy.
 * - `checking`: there is a worker, which has yet to answer.
 * - `missing`: not yet, and the download is being retried.
 * - `ready`: the worker has just found every file in its cache.
 */
export type OfflineState = 'unsupported' | 'checking' | 'missing' | 'ready';

export interface OfflineCopyOptions {
  /** Absent over plain HTTP, and in some private windows. */
  readonly workers: ServiceWorkerContainer | undefined;
  /** The address of one of this version's scripts, by which to tell that the worker has another version. */
  readonly ownScript: string;
  /** A player who accepts an update and then plays on at once is not reloaded: the offer stands. */
  readonly isBusy: () => boolean;
  readonly isHidden: () => boolean;
  readonly reload: () => void;
}

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

/** Gets the game into the service worker's cache, and newer versions after it. Once it is there, no timer runs. */
export class OfflineCopy {
  readonly state: Value<OfflineState>;
  /** A newer version than this page's is on the device. */
  readonly hasUpdate = new Value(false);

  private registration: ServiceWorkerRegistration | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private isAccepted = false;

  constructor(private readonly options: OfflineCopyOptions) {
    const { workers } = options;
    this.state = new Value<OfflineState>(workers ? (workers.controller ? 'checking' : 'missing') : 'unsupported');
    workers?.addEventListener('message', ({ data }) => data?.type === 'REPORT' && this.read(data));
    workers?.addEventListener('controllerchange', () => {
      if (this.isAccepted && !options.isBusy()) options.reload();
      this.isAccepted = false;
      this.inspect();
    });
  }

  /** Tries now. Call it at the start, and whenever the signal or the player comes back. */
  refresh(): void {
    this.retryMs = FIRST_RETRY_MS;
    this.attempt();
  }

  /** Switches to the newer version and reloads this tab, and no other. */
  acceptUpdate(): void {
    const waiting = this.registration?.waiting;
    this.isAccepted = true;
    // With nothing waiting, another tab has already switched workers.
    if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Order);
    else this.options.reload();
  }

  private attempt(): void {
    const { workers } = this.options;
    if (!workers) return;
    this.scheduleRetry();
    this.inspect();
    // A failure needs no handling: a missing copy has its retry set, and an update can wait for the next refresh.
    this.download(workers).catch(() => {});
  }

  private async download(workers: ServiceWorkerContainer): Promise<void> {
    // The browser forgets a registration whose first install failed, so each attempt makes it again.
    const registration = await workers.register('./sw.js');
    // A message to the old worker just as a new one takes its place wakes it, and Chromium then holds the new one back.
    const followInstall = (): void =>
      registration.installing?.addEventListener('statechange', () =>
        registration.waiting ? this.noteWaiting() : this.inspect(),
      );
    if (registration !== this.registration) {
      this.registration = registration;
      registration.addEventListener('updatefound', followInstall);
      followInstall();
      this.inspect();
    }
    if (!registration.installing) await registration.update();
  }

  private inspect(): void {
    const active = this.registration?.active ?? this.options.workers?.controller;
    this.noteWaiting();
    active?.postMessage({ type: 'CHECK' } satisfies Order);
  }

  private noteWaiting(): void {
    // A first worker also passes through waiting, with none before it.
    if (this.registration?.active && this.registration.waiting) this.hasUpdate.set(true);
  }

  private read({ isWhole, files }: Report): void {
    const wasReady = this.state.value === 'ready';
    this.state.set(isWhole ? 'ready' : 'missing');
    if (isWhole && !files.includes(this.options.ownScript)) this.hasUpdate.set(true);
    if (isWhole !== wasReady) this.scheduleRetry();
  }

  /** It is set before an attempt and not after its failure, because a bad signal often gives no answer at all. */
  private scheduleRetry(): void {
    clearTimeout(this.retry);
    if (this.state.value === 'ready') return;
    this.retry = setTimeout(() => this.options.isHidden() || this.attempt(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }
}
