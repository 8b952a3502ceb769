/** What a page asks of the service worker. `SKIP_WAITING` is workbox-window's; the other two get a `CacheReport`. */
export interface WorkerRequest {
  readonly type: 'SKIP_WAITING' | 'CHECK_CACHE' | 'REFILL_CACHE';
}

export interface CacheReport {
  /** Every file is in the precache. */
  readonly isComplete: boolean;
  /** The files of the worker's version. */
  readonly urls: readonly string[];
}
