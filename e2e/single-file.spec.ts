import { copyFileSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from './support/test.ts';

const FILE = 'blocos-de-bolso.html';

/** The site is a copy of the file, alone in a folder. Any request for something else fails the test. */
const test = base.extend({
  withWorker: true,
  site: async ({ context }, use, testInfo) => {
    const copy = testInfo.outputPath('meus jogos.html');
    copyFileSync(`dist-single/${FILE}`, copy);
    const url = pathToFileURL(copy).href;
    const requests = new Set();
    context.on('request', (request) => requests.add(request.url()));
    await use({ url });
    expect([...requests]).toEqual([url]);
  },
});

test('the build is one file, which names no other and forbids all requests', async ({ game, page }) => {
  expect(readdirSync('dist-single')).toEqual([FILE]);
  await game.open();
  await expect(page.locator('link, script[src]')).toHaveAttribute('href', /^data:image\/svg\+xml/);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'self'|unsafe-/);
});

test('it plays to the end, and keeps the record for the next time', async ({ game }) => {
  await game.open();
  await game.lose();
  const score = await game.figure('score').textContent();
  expect(Number(score)).toBeGreaterThan(0);
  await game.reload();
  await expect(game.figure('record')).toHaveText(score);
});
