declare const self: ServiceWorkerGlobalScope;

/** With the static routing API, which TypeScript's library does not have yet. */
export interface InstallEvent extends ExtendableEvent {
  addRoutes?(rules: { condition: { urlPattern: string }; source: { cacheName: string } }[]): Promise<void>;
}

const home = self.registration.scope;
/** Other games may share this origin, and so its caches. */
const PREFIX = `blocos-de-bolso-shortcut ${home} `;

/** A route that finds nothing goes to the network, so a file that may not match its request must have none. */
function alwaysMatches(response: Response): boolean {
  return /^(accept-encoding)?$/i.test(response.headers.get('vary') ?? '');
}

/**
 * Lets the browser open the game straight from a cache, without waiting for this worker to wake. A route finds a file
 * only under its own address, and Workbox adds a revision to each, so the first frame's two files are kept again here.
 */
export class Shortcut {
  private readonly cacheName: string;

  constructor(
    version: string,
    private readonly core: string,
  ) {
    this.cacheName = PREFIX + version;
  }

  /** The page comes last, so that it is never there without its script. */
  async keep(page: Response, core: Response): Promise<void> {
    const cache = await caches.open(this.cacheName);
    await cache.put(this.core, core);
    // To a route, an empty query is the same as none. To a cache, it is not.
    await cache.put(`${home}?`, page.clone());
    await cache.put(home, page);
  }

  async isKept(): Promise<boolean> {
    return !!(await caches.match(home, { cacheName: this.cacheName }));
  }

  /** With no routes, and for an address with a query, the worker answers as it does for any file. */
  async route(event: InstallEvent): Promise<void> {
    const { cacheName } = this;
    const kept = await (await caches.open(cacheName)).matchAll();
    const rules = ['./?', this.core].map((urlPattern) => ({ condition: { urlPattern }, source: { cacheName } }));
    if (kept.every(alwaysMatches)) await event.addRoutes?.(rules);
  }

  async dropOtherVersions(): Promise<void> {
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== this.cacheName) await caches.delete(name);
    }
  }
}
