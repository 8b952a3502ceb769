import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUDGETS, firstPieceFiles, precachedBy, weigh } from '../../scripts/budgets.js';
import { expect, test } from '../support/test.ts';

function overspent(folder) {
  return Object.entries(weigh(folder)).filter(([budget, bytes]) => bytes > BUDGETS[budget]);
}

test('the build is within both byte budgets', () => {
  expect(overspent('dist')).toEqual([]);
});

test('the build is two scripts and the service worker, and the page names only the first', () => {
  const scripts = readdirSync('dist', { recursive: true }).filter((file) => /\.m?js$/.test(file));
  expect(scripts.map((file) => file.replace(/-.{8}\./, '.')).sort()).toEqual(['features.js', 'index.js', 'sw.js']);
  expect(firstPieceFiles('dist')).toEqual(['index.html', expect.stringMatching(/^index-/)]);
});

for (const [budget, name] of Object.entries({ firstPiece: 'index-', precache: 'manifest' })) {
  test(`control: the ${budget} budget catches a build that is just over`, () => {
    const copy = test.info().outputPath('dist');
    cpSync('dist', copy, { recursive: true });
    const file = readdirSync(copy).find((other) => other.startsWith(name));
    // Random bytes do not compress.
    appendFileSync(join(copy, file), randomBytes(Math.max(0, BUDGETS[budget] - weigh(copy)[budget]) + 100));
    expect(overspent(copy)).toContainEqual([budget, expect.any(Number)]);
  });
}

test('the files weighed for the first piece are enough to draw it', async ({ game, page, site }) => {
  const holdForever = () => {};
  const weighed = ['', ...firstPieceFiles('dist')].map((file) => site.url + file);
  await page.route((url) => !weighed.includes(url.href), holdForever);
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect.poll(async () => (await game.picture()).join('')).toMatch(/[A-Z]/);
});

test.describe(() => {
  test.use({ withWorker: true });

  test('the files weighed as precached are those that the browser keeps', async ({ game, page }) => {
    await game.open({ realTime: true });
    await page.evaluate(() => navigator.serviceWorker.ready);
    const weighed = precachedBy(readFileSync('dist/sw.js', 'utf8')).map((file) => `/${file}`);
    expect(Object.values(await game.cached())).toEqual([weighed.sort()]);
  });
});
