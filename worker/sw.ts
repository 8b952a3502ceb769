import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { addPlugins, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { addressAtHome, withoutLink } from '../src/platform/home.ts';
import { answerInTime } from '../src/platform/time-limit.ts';
import type { CacheReport, WorkerRequest } from '../src/platform/worker-messages.ts';
import { type BuiltFile, downloadChecks } from './download-checks.ts';
import { missingFrom, refill } from './refill.ts';

declare const self: ServiceWorkerGlobalScope;

const home = self.registration.scope;
const files = self.__WB_MANIFEST as BuiltFile[];

// A Workbox app at the origin's root deletes every other cache that has `-precache-` in its name.
setCacheNameDetails({ prefix: 'blocos-de-bolso', precache: 'files' });
addPlugins([
  downloadChecks(files),
  // A key with no headers matches whatever the host has put in `Vary`.
  { cacheKeyWillBeUsed: async ({ request }) => request.url },
]);
// The page asks for the second script with `retry` after a failure.
precacheAndRoute(files, { ignoreURLParametersMatching: [/^retry$/] });
registerRoute(new NavigationRoute(({ request }) => navigate(request)));
clientsClaim();

self.addEventListener('activate', (event) => event.waitUntil(deleteEarlierCaches()));
self.addEventListener('message', (event) => event.waitUntil(answer(event)));

/** Other sites may live under the game's folder, so an address that is not the game's own goes to the host first. */
async function navigate(request: Request): Promise<Response> {
  const page = withoutLink(request.url);
  if (page !== home && page !== `${home}index.html`) {
    const response = await answerInTime(() => fetch(request));
    if (response && response.status !== 404) return response;
  } else if (new URL(page).pathname === new URL(request.url).pathname) {
    return (await matchPrecache('index.html')) ?? fetch(request);
  }
  // A redirect, because the page's relative addresses work only from its own folder.
  return Response.redirect(addressAtHome(home, request.url));
}

/** By exact name: Workbox's `cleanupOutdatedCaches` would also delete those of sites under this folder. */
async function deleteEarlierCaches(): Promise<void> {
  const isEarlier = (name: string): boolean =>
    name === `workbox-precache-v2-${home}` ||
    name === `blocos-de-bolso-previous-${home}` ||
    name.startsWith(`blocos-de-bolso-shortcut ${home} `);
  await Promise.all((await caches.keys()).filter(isEarlier).map((name) => caches.delete(name)));
}

async function answer({ data, ports: [port] }: ExtendableMessageEvent): Promise<void> {
  const type: WorkerRequest['type'] | undefined = data?.type;
  if (type === 'SKIP_WAITING') return self.skipWaiting();
  if (type === 'REFILL_CACHE') await refill(files);
  else if (type !== 'CHECK_CACHE') return;
  port?.postMessage({
    isComplete: (await missingFrom(files)).length === 0,
    urls: files.map(({ url }) => home + url),
  } satisfies CacheReport);
}
