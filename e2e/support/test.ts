import { test as base, expect } from '@playwright/test';
import { GamePage } from './game-page.ts';
import { serve } from './site.ts';
import { stopWatching, watch } from './watch.ts';

export { expect };

/** Every test has its own server, and fails on any exception, console error or request to another host, in any page. */
export const test = base.extend({
  /** A pattern for the errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],

  watchman: [
    // It asks for the site so that it ends first: a page may log errors once its server has stopped.
    async ({ browser, expectedErrors, site: _ }, use) => {
      browser.on('context', watch);
      await use();
      browser.off('context', watch);
      const { errors, strangers } = stopWatching();
      expect([...errors.filter((error) => !expectedErrors?.test(error)), ...strangers]).toEqual([]);
    },
    { auto: true },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  // Tests of the worker ask for it with `test.use`; elsewhere its "ready" notice would come at a random moment.
  withWorker: [false, { option: true }],

  game: async ({ page, context, site, withWorker }, use) => {
    if (!withWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(new GamePage(page, site.url));
  },
});
