import { findHome } from '../platform/home.ts';
import type { GameService } from '../service/game-service.ts';
import { Emitter } from '../service/observable.ts';
import type { Navigation } from './navigation.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** A download that has taken this long is treated as hung. */
const HUNG_MS = 20_000;

/** Downloads the second script, and gives the function that starts it. */
type Download = () => Promise<() => Navigation>;

/** Loads the second script while the game plays on, and holds the player's request for one of its screens. */
export class FeatureLoader extends Emitter<void> {
  /** Whether to offer a reload: the download has failed or hung, but the host answers. */
  canReload = false;
  private navigation: Navigation | undefined;
  private request: ((navigation: Navigation) => void) | undefined;

  constructor(service: GameService) {
    super();
    // A dialog must not open later, over a falling piece.
    service.subscribe(() => {
      if (!this.request || service.phase !== 'playing') return;
      this.request = undefined;
      this.emit();
    });
  }

  get isLoaded(): boolean {
    return !!this.navigation;
  }

  /** Whether the player is waiting for the second script. */
  get isAwaited(): boolean {
    return !!this.request;
  }

  /** Opens a screen now, or once it has loaded. Only the latest request is kept. */
  open(request: (navigation: Navigation) => void): void {
    if (this.navigation) request(this.navigation);
    else this.expect(request);
  }

  /** Notes that the player is waiting, so that the pause screen says so. */
  expect(request: (navigation: Navigation) => void = () => {}): void {
    this.request = request;
    this.emit();
  }

  async load(download: Download): Promise<void> {
    // An import cannot be aborted, so the only way out of a hung one is a reload.
    const watchdog = setInterval(() => this.checkHost(), HUNG_MS);
    const start = await this.retry(download);
    clearInterval(watchdog);

    const { request } = this;
    this.navigation = start();
    this.request = undefined;
    this.canReload = false;
    this.emit();
    request?.(this.navigation);
  }

  private async retry(download: Download): ReturnType<Download> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
      try {
        return await download();
      } catch (error) {
        // A failed download is a TypeError. Anything else is a cut file or a bug, and must not pass for a bad signal.
        if (!(error instanceof TypeError)) reportError(error);
      }
      // Some browsers never fetch a failed module again, so a reload is offered here too.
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
    this.canReload = isReachable && !this.isLoaded;
    this.emit();
  }
}
