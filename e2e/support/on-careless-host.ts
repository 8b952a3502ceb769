import { carelessHost } from './careless-host.ts';
import { GamePage } from './game-page.ts';
import { test as base, expect } from './test.ts';

export { expect };

export const READY = 'Pronto para jogar sem internet.';

/** The console is left unwatched, because a browser logs each request that fails. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await carelessHost();
    await use(host);
    host.stop();
  },
  game: async ({ page, host }, use) => {
    const exceptions = [];
    page.on('pageerror', (error) => exceptions.push(error.message));
    await use(new GamePage(page, host.url));
    expect(exceptions).toEqual([]);
  },
});

/** Pauses, because the notice waits for that. */
export async function expectReady(game) {
  if (!(await game.overlayButton('Continuar').isVisible())) await game.press('p');
  await expect(game.page.getByText(READY)).toBeAttached();
}
