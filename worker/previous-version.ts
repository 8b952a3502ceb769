declare const self: ServiceWorkerGlobalScope;

/** Other games may share this origin, and so its caches. */
const cacheName = `blocos-de-bolso-previous-${self.registration.scope}`;

const isScript = ({ url }: Request): boolean => new URL(url).pathname.endsWith('.js');

/** Version 1.0.0 kept whatever the host sent. It alone filed scripts under their bare address. */
export async function holdsUncheckedFiles(precache: Cache): Promise<boolean> {
  return (await precache.keys()).some(({ url }) => url.endsWith('.js'));
}

/** A tab that has not accepted the update still loads its own version's scripts, which the host no longer has. */
export async function keepPreviousScripts(precache: Cache, current: readonly string[]): Promise<void> {
  await caches.delete(cacheName);
  const outgoing = (await precache.keys()).filter((key) => isScript(key) && !current.includes(key.url));
  for (const key of outgoing) {
    const script = await precache.match(key);
    if (script?.headers.get('content-type')?.includes('script')) await (await caches.open(cacheName)).put(key, script);
  }
}

export function previousScript(request: Request): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
}
