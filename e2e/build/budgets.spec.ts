import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUDGETS, precachedBy, weigh } from '../../scripts/budgets.js';
import { expect, test } from '../support/test.ts';

function overspent(folder) {
  return Object.entries(weigh(folder)).filter(([budget, bytes]) => bytes > BUDGETS[budget]);
}

test('the build is within both byte budgets', () => {
  expect(overspent('dist')).toEqual([]);
});

for (const [budget, name] of Object.entries({ firstPiece: 'index.html', precache: 'complete-' })) {
  test(`control: the ${budget} budget catches a build that is just over`, () => {
    const copy = test.info().outputPath('dist');
    cpSync('dist', copy, { recursive: true });
    const file = readdirSync(copy).find((other) => other.startsWith(name));
    // Random bytes do not compress.
    appendFileSync(join(copy, file), randomBytes(Math.max(0, BUDGETS[budget] - weigh(copy)[budget]) + 100));
    expect(overspent(copy)).toContainEqual([budget, expect.any(Number)]);
  });
}

test('the page alone draws the first piece, so nothing else need be weighed', async ({ game, page, site }) => {
  const holdForever = () => {};
  await page.route((url) => url.href !== site.url, holdForever);
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect.poll(async () => (await game.picture()).join('')).toMatch(/[A-Z]/);
});

test.describe(() => {
  test.use({ withWorker: true });

  test('the files weighed as precached are those that the browser keeps', async ({ game, page }) => {
    await game.open({ realTime: true });
    await page.evaluate(() => navigator.serviceWorker.ready);
    const weighed = precachedBy(readFileSync('dist/sw.js', 'utf8')).map((file) => `/${file}`);
    // The shortcut has only copies: the core, and the page under the folder's address with and without a `?`.
    const copies = ['/', '/', weighed.find((path) => path.startsWith('/core-'))];
    expect(Object.values(await game.cached())).toEqual([weighed.sort(), copies]);
  });
});
