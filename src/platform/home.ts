// The game's home is the folder that holds its files. A link can miss it: `x/`, `index.html/`, no final slash, or a
// `#` that a chat app has turned into `%23`.

/** An empty module in `public/`. Some hosts answer any address with a page, but only here with a script. */
export const HOME_MARKER = 'blocos-de-bolso.js';
/** Each folder costs a request, so a search goes no deeper than this. */
const MAX_DEPTH = 8;
const ENCODED_HASH = /%(?:25)*23/;

/** Where a stray address should lead, with the link that it carries. */
export function addressAtHome(home: string, stray: string): string {
  const { pathname, search, hash } = new URL(stray);
  const link = (pathname + search).split(ENCODED_HASH).slice(1).join('#');
  return home + (link ? `#${link}` : search + hash);
}

/** The folders in which an address may have meant the game, the nearest first. */
export function foldersAround(stray: string): string[] {
  const { origin, pathname } = new URL(stray);
  const [path = ''] = pathname.split(ENCODED_HASH);
  const folders = [`${origin}/`];
  for (const name of path.split('/').filter(Boolean).slice(0, MAX_DEPTH)) folders.unshift(`${folders[0]}${name}/`);
  return folders;
}

export async function findHome(stray: string): Promise<string | undefined> {
  for (const folder of foldersAround(stray)) {
    // Under a new address each time, so that an answer also shows that the host can be reached now.
    const isHome = await import(/* @vite-ignore */ `${folder}${HOME_MARKER}?${Date.now()}`).catch(() => false);
    if (isHome) return folder;
  }
  return undefined;
}
