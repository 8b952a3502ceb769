import { recall, remember } from './tab-memory.ts';

/** After the `#`, also when a chat app has percent-encoded that into the path or the query. */
const MARK = /(#|%(25)*23)(replay|desafio)/i;

/** The game's own address, with nothing after its folder. */
export function appAddress(): string {
  return new URL('./', location.href).href;
}

/** The page's address, if it holds a replay or a challenge. */
export function linkInAddress(): string | undefined {
  return MARK.test(location.href) ? location.href : undefined;
}

/** The link that the page was opened with, or that was on screen when it was reloaded. */
export function linkAtStart(): string | undefined {
  const held = recall('link');
  return linkInAddress() ?? held;
}

/** Remembers a link so that a reload of this tab opens it again, or forgets it. */
export function holdLink(link?: string): void {
  remember('link', link);
}

/** With the address clean, a later reload shows the player's own game, and the same link can be opened again. */
export function cleanAddress(): void {
  const at = location.href.search(MARK);
  if (at >= 0) history.replaceState(history.state, '', location.href.slice(0, at));
}
