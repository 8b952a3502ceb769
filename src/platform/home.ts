// The game's home is the folder that holds its files. A link can miss it: `x/`, `index.html/`, no final slash, or a
// `#` that a chat app has turned into `%23`.
import { answerInTime } from './time-limit.ts';

/** The `id` in manifest.webmanifest, which tells the game's folder from another app's. */
export const APP_ID = '/blocos-de-bolso/';
/** Each folder costs a request, so a search goes no deeper than this. */
const MAX_DEPTH = 8;
const ENCODED_HASH = /%(?:25)*23/;

/** Where a stray address should lead, with the link that it carries. */
export function addressAtHome(home: string, stray: string): string {
  const { pathname, search, hash } = new URL(stray);
  const link = (pathname + search).split(ENCODED_HASH).slice(1).join('#');
  return home + (link ? `#${link}` : search + hash);
}

/** An address up to its query or its fragment, even a percent-encoded one. */
export function withoutLink(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.split(ENCODED_HASH)[0];
}

/** The folders in which an address may have meant the game, the nearest first. */
export function foldersAround(stray: string): string[] {
  const { origin, pathname } = new URL(withoutLink(stray));
  const folders = [`${origin}/`];
  for (const name of pathname.split('/').filter(Boolean).slice(0, MAX_DEPTH)) folders.unshift(`${folders[0]}${name}/`);
  return folders;
}

/** Asks the host where the game is. An answer also shows that the host can be reached now. */
export function findHome(stray: string): Promise<string | undefined> {
  return answerInTime(async (signal) => {
    for (const folder of foldersAround(stray)) {
      // The query gets the request past the browser's cache and the precache.
      const manifest = await fetch(`${folder}manifest.webmanifest?${Date.now()}`, { signal })
        .then((response) => response.json() as Promise<{ id?: string } | null>)
        .catch(() => null);
      if (manifest?.id === APP_ID) return folder;
    }
    return undefined;
  });
}
