import { carelessHost } from './careless-host.ts';
import { GamePage } from './game-page.ts';
import { test as base, expect } from './test.ts';

export { expect };

export const READY = 'Pronto para jogar sem internet.';

/** What a browser logs when a request fails, or is answered with the wrong file. */
export const FAILED_REQUEST = /^Failed to load (resource|module script)|fetching the script|unsupported MIME type/;

export const test = base.extend({
  expectedErrors: FAILED_REQUEST,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await carelessHost();
    await use(host);
    host.stop();
  },
  game: ({ page, host }, use) => use(new GamePage(page, host.url)),
});

/** Pauses, because the notice waits for that. */
export async function expectReady(game) {
  if (!(await game.overlayButton('Continuar').isVisible())) await game.press('p');
  await expect(game.page.getByText(READY)).toBeAttached();
}
