import { catchBack } from '../platform/back.ts';
import { observe, type Unsubscribe } from '../service/observable.ts';
import type { Services } from '../ui/contexts.ts';

/** Back closes the top screen, or pauses a game. After that it leaves, as it should. */
export function followBackButton({ service, screens }: Pick<Services, 'service' | 'screens'>): void {
  mirrorInHistory(screens);
  let stop: Unsubscribe | undefined;
  observe(
    service,
    () => service.phase === 'playing',
    (playing) => {
      stop?.();
      stop = playing ? catchBack(() => service.pause()) : undefined;
    },
  );
}

/**
 * Gives each opened screen an entry in the browser's history. One each, made as it opens: browsers skip entries that a
 * page adds with no gesture, so a single one could not be put back after each Back.
 */
function mirrorInHistory(screens: Services['screens']): void {
  const depthHere = (): number | undefined => history.state?.screens;
  const stamp = (depth: number): void => history.replaceState({ ...history.state, screens: depth }, '');
  // After a reload the entries are still there, and serve the screen that comes back.
  let depth = depthHere() ?? 0;
  let isUnwinding = false;

  function match(): void {
    const wanted = screens.opened.length;
    if (isUnwinding) return;
    while (depth < wanted) history.pushState({ screens: ++depth }, '');
    isUnwinding = depth > wanted;
    if (isUnwinding) history.go(wanted - depth);
  }

  stamp(depth);
  addEventListener('popstate', () => {
    const arrived = depthHere();
    // A link to this same page makes an entry of its own.
    if (arrived === undefined && location.hash) return stamp(depth);
    if (!isUnwinding && (arrived ?? 0) <= depth && screens.opened.length > 0) screens.step('back');
    depth = arrived ?? 0;
    isUnwinding = false;
    match();
  });
  // Later, so that closing one screen to open another moves nothing.
  screens.subscribe(() => queueMicrotask(match));
  if (screens.opened.length > 0) match();
}
