import type { WorkboxPlugin } from 'workbox-core';
import { partsOf } from './page.ts';

/** A page has `parts`. Any other file has an `integrity`, which Workbox has the browser check. */
export interface BuiltFile {
  readonly url: string;
  readonly revision: string;
  readonly integrity?: string;
  readonly parts?: readonly string[];
}

/** A signal that fades leaves a request open for minutes, and no new attempt can begin until it ends. */
export const PATIENCE_MS = 30_000;

/** A script under another type would not run, whatever its bytes. */
export function isScript(response: Response | undefined): response is Response {
  return !!response?.headers.get('content-type')?.includes('script');
}

/** Has Workbox give up on a file that stalls, and refuse a page that is not this build's. */
export class CheckedDownload implements WorkboxPlugin {
  /** The page has just loaded most of the files, so the browser's own cache is asked first. */
  cacheMode: RequestCache = 'default';

  constructor(private readonly files: readonly BuiltFile[]) {}

  readonly requestWillFetch = async ({ request }: { request: Request }): Promise<Request> => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    return new Request(request, { cache: this.cacheMode, signal: patience.signal });
  };

  readonly fetchDidSucceed = async ({ request, response }: { request: Request; response: Response }) => {
    const { pathname } = new URL(request.url);
    const expected = this.files.find(({ url }) => pathname.endsWith(`/${url}`))?.parts;
    const found = expected && (await partsOf(await response.clone().text()));
    const isRight = expected?.every((part) => found?.includes(part)) ?? true;
    const canRun = !pathname.endsWith('.js') || isScript(response);
    if (!isRight || !canRun) throw new Error(`The host sent something else for ${request.url}`);
    return response;
  };
}
