import { signal } from '@preact/signals-core';
import { findHome } from '../platform/home.ts';
import { watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import type { Navigation } from './navigation.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** A download that has taken this long is treated as hung. */
const HUNG_MS = 20_000;

type Request = (navigation: Navigation) => void;

/** Downloads the second script, and gives the function that starts it. */
type Download = (isRetry: boolean) => Promise<() => Promise<Navigation>>;

/** Loads the second script while the game plays on, and holds the player's request for one of its screens. */
export class FeatureLoader {
  /** Whether to offer a reload: the download has failed or hung, but the host answers. */
  readonly canReload = signal(false);
  private readonly navigation = signal<Navigation | undefined>(undefined);
  private readonly request = signal<Request | undefined>(undefined);

  constructor(service: GameService) {
    // A dialog must not open later, over a falling piece.
    watch(
      () => service.phase,
      (phase) => {
        if (phase === 'playing') this.request.value = undefined;
      },
    );
  }

  get isLoaded(): boolean {
    return !!this.navigation.value;
  }

  /** Whether the player is waiting for the second script. */
  get isAwaited(): boolean {
    return !!this.request.value;
  }

  /** Opens a screen now, or once it has loaded. Only the latest request is kept. */
  open(request: Request): void {
    if (this.navigation.value) request(this.navigation.value);
    else this.expect(request);
  }

  /** Notes that the player is waiting, so that the pause screen says so. */
  expect(request: Request = () => {}): void {
    this.request.value = request;
  }

  async load(download: Download): Promise<void> {
    // An import cannot be aborted, so the only way out of a hung one is a reload.
    const watchdog = setInterval(() => this.checkHost(), HUNG_MS);
    const start = await this.retry(download);
    clearInterval(watchdog);

    const navigation = await start();
    const request = this.request.value;
    this.navigation.value = navigation;
    this.request.value = undefined;
    this.canReload.value = false;
    request?.(navigation);
  }

  private async retry(download: Download): ReturnType<Download> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
      try {
        return await download(waitMs > FIRST_RETRY_MS);
      } catch (error) {
        // A failed download is a TypeError. Anything else is a cut file or a bug, and must not pass for a bad signal.
        if (!(error instanceof TypeError)) reportError(error);
      }
      // A new release may have taken the script off the host, so a reload is offered here too.
      void this.checkHost();
      await new Promise((resolve) => {
        setTimeout(resolve, waitMs);
        addEventListener('online', resolve, { once: true });
      });
    }
  }

  /** With no signal, a reload would replace the game with the browser's error page. */
  private async checkHost(): Promise<void> {
    const isReachable = !!(await findHome(location.href));
    this.canReload.value = isReachable && !this.isLoaded;
  }
}
