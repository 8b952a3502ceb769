import { messageSW, Workbox } from 'workbox-window';
import type { OfflineStatus } from './offline-status.ts';
import { answerInTime } from './time-limit.ts';
import type { CacheReport, WorkerRequest } from './worker-messages.ts';

export interface ServiceWorkerClientOptions {
  /** The address of one of this version's scripts. A worker that does not list it has another version. */
  readonly ownScript: string;
  /** A player who accepts an update and then plays on at once is not reloaded: the offer stands. */
  readonly isBusy: () => boolean;
  readonly isHidden: () => boolean;
  readonly reload: () => void;
}

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

/** Registers the service worker, retries until its precache is complete, and offers updates. It then runs no timer. */
export class ServiceWorkerClient {
  private readonly workerUrl: string;
  private workbox: Workbox | undefined;
  private registration: ServiceWorkerRegistration | undefined;
  private hasInstallFailed = false;
  private isUpdateAccepted = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly status: OfflineStatus,
    private readonly options: ServiceWorkerClientOptions,
  ) {
    this.workerUrl = new URL('sw.js', options.ownScript).href;
    status.state.value = this.activeWorker ? 'checking' : 'missing';
  }

  /** Checks the cache and looks for an update. Call it at the start, and when the signal or the player comes back. */
  refresh(): void {
    this.retryMs = FIRST_RETRY_MS;
    this.attempt();
  }

  /** Registering can wait behind a stalled download, and the controller may belong to a site higher up the origin. */
  private get activeWorker(): ServiceWorker | undefined {
    const worker = this.registration?.active ?? navigator.serviceWorker.controller;
    return worker?.scriptURL === this.workerUrl ? worker : undefined;
  }

  private attempt(): void {
    this.scheduleRetry();
    void this.checkCache();
    // A failure needs no handling: an incomplete cache has its retry set, and an update can wait for the next refresh.
    this.update().catch(() => {});
  }

  private async update(): Promise<void> {
    // The browser's own request for the worker cannot be aborted, and every later one waits behind it. This one can.
    const probe = (signal: AbortSignal): Promise<Response> =>
      fetch(this.workerUrl, { method: 'HEAD', cache: 'no-store', signal });
    if (!this.activeWorker && !(await answerInTime(probe))) return;
    const isRegistered = this.registration && this.registration === (await navigator.serviceWorker.getRegistration());
    if (!isRegistered || this.hasInstallFailed) await this.register();
    if (!this.registration?.installing) await this.workbox?.update();
  }

  /** A `Workbox` registers only once, and stops watching after a failed install, so each call makes a new one. */
  private async register(): Promise<void> {
    const workbox = new Workbox(this.workerUrl);
    this.workbox = workbox;
    this.hasInstallFailed = false;
    workbox.addEventListener('installed', () => this.offerWaitingWorker());
    workbox.addEventListener('controlling', () => workbox === this.workbox && this.onControlling());
    workbox.addEventListener('redundant', () => {
      this.hasInstallFailed = true;
    });
    this.registration = await workbox.register({ immediate: true });
    this.offerWaitingWorker();
    void this.checkCache();
  }

  private offerWaitingWorker(): void {
    // A first worker also passes through waiting, with no active one before it.
    if (this.registration?.active && this.registration.waiting) this.status.applyUpdate.value = this.applyUpdate;
  }

  /** Switches to the newer version and reloads this tab, and no other. */
  private readonly applyUpdate = (): void => {
    this.isUpdateAccepted = true;
    // With nothing waiting, another tab has already switched workers.
    if (this.registration?.waiting) this.workbox?.messageSkipWaiting();
    else this.options.reload();
  };

  private onControlling(): void {
    if (this.isUpdateAccepted && !this.options.isBusy()) this.options.reload();
    this.isUpdateAccepted = false;
    void this.checkCache();
  }

  private async checkCache(): Promise<void> {
    const worker = this.activeWorker;
    if (!worker) return;
    const ask = (request: WorkerRequest): Promise<CacheReport> => messageSW(worker, request);
    const report = await ask({ type: 'CHECK_CACHE' });
    this.show(report);
    if (!report.isComplete) this.show(await ask({ type: 'REFILL_CACHE' }));
  }

  private show({ isComplete, urls }: CacheReport): void {
    const wasReady = this.status.state.value === 'ready';
    this.status.state.value = isComplete ? 'ready' : 'missing';
    if (isComplete && !urls.includes(this.options.ownScript)) this.status.applyUpdate.value = this.applyUpdate;
    if (isComplete !== wasReady) this.scheduleRetry();
  }

  /** The timer is set before an attempt and not after its failure, because a bad signal often gives no answer at all. */
  private scheduleRetry(): void {
    clearTimeout(this.retry);
    if (this.status.state.value === 'ready') return;
    this.retry = setTimeout(() => this.options.isHidden() || this.attempt(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }
}
