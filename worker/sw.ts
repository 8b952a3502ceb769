import { PrecacheController } from 'workbox-precaching/PrecacheController.js';
import { addressAtHome } from '../src/platform/home.ts';
import type { Order, Report } from '../src/platform/worker-messages.ts';
import { type BuiltFile, CheckedDownload } from './checked-download.ts';
import { INSTALLED_PAGE } from './page.ts';
import { holdsUncheckedFiles, keepPreviousScripts, previousScript } from './previous-version.ts';
import { type InstallEvent, Shortcut } from './shortcut.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: BuiltFile[] };

const home = self.registration.scope;
const files: BuiltFile[] = self.__WB_MANIFEST;
const checks = new CheckedDownload(files);
const precache = new PrecacheController({ plugins: [checks] });
precache.addToCacheList(files);
const cacheKeys = [...precache.getURLsToCacheKeys().values()];
const openPrecache = (): Promise<Cache> => caches.open(precache.strategy.cacheName);
const shortcut = new Shortcut(precache);

let downloading: Promise<unknown> | undefined;

/** Fetches the files that the cache lacks. Those that came before a failure are kept for the next attempt. */
function download(): Promise<unknown> {
  // Workbox fills its cache only for an install event, and ends that event at its first failure.
  const event = { type: 'install', waitUntil: (work: Promise<unknown>) => void work.catch(() => {}) };
  function pass(cacheMode: RequestCache): Promise<unknown> {
    checks.cacheMode = cacheMode;
    return precache.install(event as ExtendableEvent);
  }
  downloading ??= pass('default')
    .catch(() => pass('reload'))
    .finally(() => {
      downloading = undefined;
    });
  return downloading;
}

async function install(event: InstallEvent): Promise<void> {
  await download();
  // With no room for it, the game only starts a little later.
  await shortcut.open(event).catch(() => {});
  // A spoilt cache may have no working "Atualizar", so this version does not wait for one.
  if (await holdsUncheckedFiles(await openPrecache())) void self.skipWaiting();
}

async function activate(event: ExtendableEvent): Promise<void> {
  // With storage full the update still goes ahead.
  await keepPreviousScripts(await openPrecache(), cacheKeys).catch(() => {});
  await precache.activate(event);
  await shortcut.dropOtherVersions();
  await shortcut.fill().catch(() => {});
  await self.clients.claim();
}

/** Says what the cache holds. The browser, or another site on this origin, may have emptied it: then it is refilled. */
async function check(page: ExtendableMessageEvent['source']): Promise<void> {
  async function report(): Promise<boolean> {
    const kept = (await (await openPrecache()).keys()).map(({ url }) => url);
    const isWhole = cacheKeys.every((key) => kept.includes(key));
    if (isWhole) await shortcut.fill().catch(() => {});
    page?.postMessage({ type: 'REPORT', isWhole, files: precache.getCachedURLs() } satisfies Report);
    return isWhole;
  }
  if (!(await report())) await download().then(report, () => {});
}

async function fromCache(address: string): Promise<Response | undefined> {
  return (await precache.matchPrecache(address)) ?? previousScript(await openPrecache(), address);
}

async function respond(request: Request): Promise<Response> {
  const [address = ''] = request.url.split(/[?#]/);
  const isPage = address === home || address === `${home}index.html`;
  // The page's relative addresses work only from its own folder. A picture opened by its address is left alone.
  if (request.mode === 'navigate' && !isPage && !/\.(png|svg|js|webmanifest)$/.test(address)) {
    return Response.redirect(addressAtHome(home, request.url));
  }
  const kept = await fromCache(isPage ? INSTALLED_PAGE : address).catch(() => undefined);
  if (kept) return kept;
  // The browser asks for an icon on every visit, but needs it only to install. Offline, its absence is no error.
  const isIcon = address.startsWith(`${home}icons/`);
  return isIcon ? fetch(request).catch(() => new Response(null, { status: 204 })) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(home)) event.respondWith(respond(event.request));
});
self.addEventListener('message', (event) => {
  const type: Order['type'] | undefined = event.data?.type;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'CHECK') event.waitUntil(check(event.source));
});
