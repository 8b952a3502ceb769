import { test as base, expect } from '@playwright/test';
import { GamePage } from './game-page.ts';
import { serve } from './site.ts';
import { problems, watch } from './watch.ts';

export { expect };

/** Every test has its own server, and fails on any exception, console error or request to another host, in any page. */
export const test = base.extend({
  /** A pattern for the errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],

  watchman: [
    async ({ browser, expectedErrors }, use) => {
      for (const context of browser.contexts()) watch(context);
      browser.on('context', watch);
      await use();
      browser.off('context', watch);
      const errors = problems.errors.splice(0).filter((error) => !expectedErrors?.test(error));
      expect({ errors, strangers: problems.strangers.splice(0) }).toEqual({ errors: [], strangers: [] });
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
