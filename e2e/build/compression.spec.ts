import { readFileSync } from 'node:fs';
import { serveBuild } from '../../cli/server.js';
import { precachedBy } from '../../scripts/budgets.js';
import { GamePage } from '../support/game-page.ts';
import { expectReady } from '../support/on-careless-host.ts';
import { test as base, expect } from '../support/test.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveBuild('dist', { host: '127.0.0.1', port: 0 });
    await use(site);
    site.stop();
  },
});

for (const [accepted, encoding] of Object.entries({ 'gzip, br': 'br', gzip: 'gzip', identity: null })) {
  test(`the command serves each text file whole to a browser that accepts ${accepted}`, async ({ site }) => {
    const files = ['sw.js', ...precachedBy(readFileSync('dist/sw.js', 'utf8'))];
    for (const file of files.filter((name) => !name.endsWith('.png'))) {
      const response = await fetch(site.url + file, { headers: { 'accept-encoding': accepted } });
      expect(response.headers.get('content-encoding'), file).toBe(encoding);
      expect(await response.text(), file).toBe(readFileSync(`dist/${file}`, 'utf8'));
    }
  });
}

test('the game installs from compressed files, and caches each file once', async ({ page, site }) => {
  const game = await new GamePage(page, site.url).open();
  await expectReady(game);
  expect(Object.values(await game.cached()).join()).not.toMatch(/\.(br|gz)\b/);
});
