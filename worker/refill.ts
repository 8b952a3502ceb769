import { cacheNames, copyResponse } from 'workbox-core';
import { getCacheKeyForURL, matchPrecache } from 'workbox-precaching';
import { type BuiltFile, isUsable, withTimeout } from './download-checks.ts';

// Workbox fills the precache once, at install. The browser, or another site of the origin, can empty it later.

export async function missingFrom(files: readonly BuiltFile[]): Promise<BuiltFile[]> {
  const cached = await Promise.all(files.map(({ url }) => matchPrecache(url)));
  return files.filter((_, index) => !cached[index]);
}

let refilling: Promise<unknown> | undefined;

/** Downloads the missing files, and keeps those that arrive whole. Calls that overlap share one download. */
export function refill(files: readonly BuiltFile[]): Promise<unknown> {
  refilling ??= missingFrom(files)
    .then((missing) => Promise.allSettled(missing.map(download)))
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

async function download(file: BuiltFile): Promise<void> {
  const response = await fetch(withTimeout(new Request(file.url, { integrity: file.integrity ?? '' })));
  if (!(await isUsable(file, response))) return;
  const cache = await caches.open(cacheNames.precache);
  // Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  await cache.put(getCacheKeyForURL(file.url) as string, response.redirected ? await copyResponse(response) : response);
}
