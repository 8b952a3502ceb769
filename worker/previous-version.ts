import { isScript } from './checked-download.ts';

declare const self: ServiceWorkerGlobalScope;

/** Other games may share this origin, and so its caches. */
const cacheName = `blocos-de-bolso-previous-${self.registration.scope}`;

/** Version 1.0.0 kept whatever the host sent. It alone filed scripts under their bare address. */
export async function holdsUncheckedFiles(precache: Cache): Promise<boolean> {
  return (await precache.keys()).some(({ url }) => url.endsWith('.js'));
}

/** A tab that has not accepted the update still loads its own version's scripts, which the host no longer has. */
export async function keepPreviousScripts(precache: Cache, current: readonly string[]): Promise<void> {
  await caches.delete(cacheName);
  for (const key of (await precache.keys()).filter(({ url }) => !current.includes(url))) {
    const script = await precache.match(key);
    if (isScript(script)) await (await caches.open(cacheName)).put(key, script);
  }
}

/** Chromium sends requests while the worker is still activating, when a script may not have been moved yet. */
export async function previousScript(precache: Cache, address: string): Promise<Response | undefined> {
  const unmoved = await precache.match(address, { ignoreSearch: true });
  return isScript(unmoved) ? unmoved : caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
}
