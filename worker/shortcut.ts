import type { PrecacheController } from 'workbox-precaching/PrecacheController.js';
import { CORE, INSTALLED_PAGE } from './page.ts';

declare const self: ServiceWorkerGlobalScope;

/** With the static routing API, which TypeScript's library does not have yet. */
export interface InstallEvent extends ExtendableEvent {
  addRoutes?(rules: { condition: { urlPattern: string }; source: { cacheName: string } }[]): Promise<void>;
}

const home = self.registration.scope;
/** Other games may share this origin, and so its caches. */
const PREFIX = `blocos-de-bolso-shortcut ${home} `;
/** The folder of this worker, with no query and any fragment. */
const HOME_PATTERN = './?';
/** A route that misses goes to the network, and not to the worker. So there are routes only where they were tried. */
const IS_CHROMIUM = 'userAgentData' in navigator;

/** A response that matches every request for it. One made afresh is not kept compiled, so that is the last resort. */
function unvarying(response: Response): Response {
  if (/^(accept-encoding|origin|[, ])*$/i.test(response.headers.get('vary') ?? '')) return response;
  const copy = new Response(response.body, response);
  copy.headers.delete('vary');
  return copy;
}

/**
 * Lets the browser open the game straight from a cache, without waiting for this worker to wake. A route finds a file
 * only under its own address, and Workbox adds a revision to each, so the first frame's two files are kept again here.
 */
export class Shortcut {
  private readonly cacheName: string;
  private readonly coreAddress: string;

  constructor(private readonly precache: PrecacheController) {
    // The page names the core, and the core the rest, so the page's key stands for the whole version.
    this.cacheName = PREFIX + precache.getCacheKeyForURL(INSTALLED_PAGE);
    this.coreAddress = precache.getCachedURLs().find((address) => address.startsWith(`${home}${CORE}-`)) as string;
  }

  /** Call it with the precache whole. If it fails, the worker answers for these files as for any other. */
  async open(event: InstallEvent): Promise<void> {
    if (!IS_CHROMIUM) return;
    await this.fill();
    const source = { cacheName: this.cacheName };
    const patterns = [HOME_PATTERN, this.coreAddress.slice(home.length)];
    await event.addRoutes?.(patterns.map((urlPattern) => ({ condition: { urlPattern }, source })));
  }

  /** Copies from the precache whatever is missing here. */
  async fill(): Promise<void> {
    if (!IS_CHROMIUM) return;
    const cache = await caches.open(this.cacheName);
    // The script first, so that the page is never there without it. To a route, `?` is no query; to a cache, it is one.
    for (const address of [this.coreAddress, `${home}?`, home]) {
      if (await cache.match(address)) continue;
      const file = await this.precache.matchPrecache(address === this.coreAddress ? address : INSTALLED_PAGE);
      if (!file) throw new Error(`The precache has nothing for ${address}`);
      await cache.put(address, unvarying(file));
    }
  }

  async dropOtherVersions(): Promise<void> {
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== this.cacheName) await caches.delete(name);
    }
  }
}
