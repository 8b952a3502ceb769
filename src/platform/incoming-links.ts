/** After the `#`, also when a chat app has percent-encoded that into the path or the query. */
const REPLAY_MARK = /(#|%(25)*23)replay/i;

/** The game's own address, with nothing after its folder. */
export function appAddress(): string {
  return new URL('./', location.href).href;
}

/** Hands over each replay link that the page is opened or steered to. */
export function onReplayLink(open: (link: string) => void): void {
  function take(link: string): void {
    const mark = REPLAY_MARK.exec(link);
    if (!mark) return;
    // With the address clean, a reload shows the player's own game, and the same link can be opened again.
    history.replaceState(history.state, '', link.slice(0, mark.index));
    open(link);
  }
  addEventListener('hashchange', ({ newURL }) => take(newURL));
  take(location.href);
}
