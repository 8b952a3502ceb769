import { test as base, expect } from '@playwright/test';
import { GamePage } from './game-page.ts';
import { serve } from './site.ts';

export { expect };

/** Every test has its own server, and fails on any exception, console error or request to another host. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  // Tests of the worker ask for it with `test.use`; elsewhere its "ready" notice would come at a random moment.
  withWorker: [false, { option: true }],

  game: async ({ page, context, site, withWorker }, use) => {
    const strangers = [];
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url)) strangers.push(request.url());
    });
    if (!withWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const game = new GamePage(page, site.url);
    await use(game);
    expect(game.errors).toEqual([]);
    expect(strangers).toEqual([]);
  },
});
