import { addressAtHome, findHome } from '../platform/home.ts';
import type { App } from '../ui/app.ts';

/**
 * Keeps trying for the part that comes after the first frame, while the game plays on. It fails on a first visit when
 * the signal drops, or when a host has sent the page for an address outside the game's folder.
 */
export async function loadRest({ offline }: App): Promise<typeof import('./complete.ts')> {
  for (let waitMs = 2000; ; waitMs *= 2) {
    // A failed download is a TypeError. Anything else is a fault in the code, which must not pass for a bad signal.
    const rest = await import('./complete.ts').catch(
      (error) => void (error instanceof TypeError || reportError(error)),
    );
    const home = !rest && (await findHome(location.href));
    if (home && home !== new URL('./', location.href).href) location.replace(addressAtHome(home, location.href));
    // Some browsers never fetch a failed module again. A reload does, but with no signal it would end the game.
    offline.set({ applyUpdate: home ? () => location.reload() : undefined });
    if (rest) return rest;
    await new Promise((retry) => {
      setTimeout(retry, waitMs);
      addEventListener('online', retry, { once: true });
    });
  }
}
