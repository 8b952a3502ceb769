import type { WorkboxPlugin } from 'workbox-core';
import type { PrecacheEntry } from 'workbox-precaching';
import { hashesOf } from './page-hashes.ts';

export interface BuiltFile extends PrecacheEntry {
  /** The page has these in place of `integrity`, because hosts add to HTML and reformat it. */
  readonly elementHashes?: readonly string[];
}

/** A fading signal leaves a request open for minutes, and no new install can begin until it ends. */
export const DOWNLOAD_TIMEOUT_MS = 90_000;

/** The request with a time limit. It revalidates the HTTP cache, which has what the page just loaded, right or wrong. */
export function withTimeout(request: Request): Request {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), DOWNLOAD_TIMEOUT_MS);
  return new Request(request, { cache: 'no-cache', signal: timeout.signal });
}

/** Checks what `integrity` does not: the status, the page's contents, and that a browser would run a script. */
export async function isUsable({ url, elementHashes }: BuiltFile, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (url.endsWith('.js')) return /script/.test(response.headers.get('content-type') ?? '');
  if (!elementHashes) return true;
  const found = (await hashesOf(await response.clone().text())).map(({ hash }) => hash);
  return elementHashes.every((hash) => found.includes(hash));
}

/** Applies both to Workbox's own downloads. A file that is refused fails the install. */
export function downloadChecks(files: readonly BuiltFile[]): WorkboxPlugin {
  return {
    requestWillFetch: async ({ request }) => withTimeout(request),
    async cacheWillUpdate({ request, response }) {
      const file = files.find(({ url }) => new URL(request.url).pathname.endsWith(`/${url}`));
      return file && (await isUsable(file, response)) ? response : null;
    },
  };
}
