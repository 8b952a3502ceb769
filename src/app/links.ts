import { effect, untracked } from '@preact/signals-core';
import { cleanAddress, holdLink, linkAtStart, linkInAddress } from '../platform/incoming-links.ts';
import { watch } from '../service/emitter.ts';
import type { Services } from '../ui/contexts.ts';
import type { Navigation } from '../ui/navigation.ts';

/** After this long, the pause screen appears and says that the link is still loading. */
const HIDDEN_MS = 2500;

/** If the page was opened with a link, pauses the game and hides it, so that the link's screen comes first. */
export function holdGameForLink(app: HTMLElement, { service, loader }: Pick<Services, 'service' | 'loader'>): boolean {
  if (!linkAtStart()) return false;
  service.pause();
  loader.expect();
  app.animate({ opacity: [0, 0] }, HIDDEN_MS);
  return true;
}

/** Opens the replay or challenge in the page's address, at the start and whenever the address changes. */
export function followLinks(
  app: HTMLElement,
  { service, screens }: Pick<Services, 'service' | 'screens'>,
  navigation: Navigation,
): void {
  function showGame(): void {
    for (const hiding of app.getAnimations()) hiding.cancel();
  }

  async function open(link: string | undefined): Promise<void> {
    if (!link) return;
    service.pause();
    const isFresh = link === linkInAddress();
    holdLink(link);
    cleanAddress();
    if (!(await navigation.openLink(link, isFresh))) showGame();
  }

  /** A player who got tired of waiting for this script is not interrupted. */
  function openAtNextBreak(link: string): void {
    effect(function () {
      if (service.phase === 'playing') return;
      this.dispose();
      untracked(() => void open(link));
    });
  }

  // A link's screen takes the hidden game's place, and so does a game that the player resumes.
  const hiddenUnder = screens.top;
  watch(
    () => screens.top,
    (top) => top !== hiddenUnder && showGame(),
  );
  addEventListener('hashchange', () => open(linkInAddress()));
  const link = linkAtStart();
  if (link) openAtNextBreak(link);
}
