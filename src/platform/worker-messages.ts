/** What a page asks of the service worker. Pages of every release send `SKIP_WAITING`. */
export interface Order {
  readonly type: 'SKIP_WAITING' | 'CHECK';
}

/** The worker's answer to `CHECK`. If files were missing and it gets them back, it answers again. */
export interface Report {
  readonly type: 'REPORT';
  /** Every file is in the cache. */
  readonly isWhole: boolean;
  /** The addresses of its version's files. */
  readonly files: readonly string[];
}
