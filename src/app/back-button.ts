import { catchBack } from '../platform/back.ts';
import { linkAtStart, linkInAddress } from '../platform/incoming-links.ts';
import { type Unsubscribe, watch } from '../service/emitter.ts';
import type { Services } from '../ui/contexts.ts';

/** Back closes the top screen, or pauses a game. With neither to do, it leaves the page. */
export function followBackButton(services: Pick<Services, 'service' | 'screens' | 'loader'>): void {
  const { service } = services;
  keepHistoryInStep(services);
  let stop: Unsubscribe | undefined;
  watch(
    () => service.phase === 'playing',
    (playing) => {
      stop?.();
      stop = playing ? catchBack(() => service.pause()) : undefined;
    },
  );
}

/**
 * Keeps exactly one history entry for each open screen: a spare one would be a press of Back that does nothing. A
 * single entry for all would not do, because browsers skip entries that a page adds without a gesture.
 */
function keepHistoryInStep({ screens, loader }: Pick<Services, 'screens' | 'loader'>): void {
  const depthOfEntry = (): number | undefined => history.state?.screens;
  const markEntry = (depth: number): void => history.replaceState({ ...history.state, screens: depth }, '');
  /** How many entries are above the game's own. A reload keeps them. */
  let depth = depthOfEntry() ?? 0;
  let isGoingBack = false;
  /** A link's screen opens a moment after the link arrives, and then takes the spare entry. */
  let isLinkOpening = !!linkAtStart();
  let { opened } = screens;

  function sync(): void {
    // Until the second script has started, it is not known whether a screen comes back after a reload.
    if (isGoingBack || isLinkOpening || !loader.isLoaded) return;
    while (depth < opened.length) history.pushState({ screens: ++depth }, '');
    isGoingBack = depth > opened.length;
    if (isGoingBack) history.go(opened.length - depth);
  }

  markEntry(depth);
  addEventListener('popstate', () => {
    const arrived = depthOfEntry();
    if (arrived === undefined) {
      // A link to this same page has added an entry.
      markEntry(++depth);
      isLinkOpening = !!linkInAddress();
    } else {
      if (!isGoingBack && arrived <= depth && opened.length > 0) screens.step('back');
      depth = arrived;
    }
    isGoingBack = false;
    sync();
  });
  watch(
    () => screens.opened,
    (now) => {
      if (opened === now) return;
      opened = now;
      isLinkOpening = false;
      // Deferred, so that closing one screen to open another leaves the history alone.
      queueMicrotask(sync);
    },
  );
  watch(
    () => loader.isLoaded,
    () => queueMicrotask(sync),
  );
}
