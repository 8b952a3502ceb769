import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { generateSW } from 'workbox-build';
import { GamePage } from '../support/game-page.ts';
import { expectReady } from '../support/on-careless-host.ts';
import { serve } from '../support/site.ts';
import { test as base, expect } from '../support/test.ts';

/** One origin, with the game in `gameFolder` and a small Workbox app in `otherFolder`. */
const test = base.extend({
  // One test asks for a page that is not there.
  expectedErrors: /status of 404/,
  origin: async ({ page }, use, testInfo) => {
    const root = testInfo.outputPath('origin');
    mkdirSync(root);
    const site = await serve({ folder: root });
    await use(async (gameFolder, otherFolder) => {
      cpSync('dist', `${root}/${gameFolder}`, { recursive: true });
      const other = `${root}/${otherFolder}`;
      mkdirSync(other, { recursive: true });
      writeFileSync(`${other}index.html`, '<h1>Outro site</h1>');
      writeFileSync(`${other}cv.txt`, 'Curriculum');
      await generateSW({
        globDirectory: other,
        globPatterns: ['index.html'],
        swDest: `${other}sw.js`,
        cleanupOutdatedCaches: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        mode: 'development',
      });
      return { site, game: new GamePage(page, site.url + gameFolder), otherUrl: site.url + otherFolder };
    });
    site.stop();
  },
});

async function installOther(page, url) {
  await page.goto(url);
  await page.evaluate(async () => void (await navigator.serviceWorker.register('sw.js')));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).active?.state))
    .toBe('activated');
}

test("a site under the game's folder opens, and a 404 or no signal leads to the game", async ({ origin, page }) => {
  const { site, game, otherUrl } = await origin('', 'a/');
  await game.open();
  await expectReady(game);

  await page.goto(otherUrl);
  await expect(page.getByRole('heading')).toHaveText('Outro site');
  await page.goto(`${otherUrl}cv.txt`);
  await expect(page.getByText('Curriculum')).toBeVisible();

  await page.goto(`${site.url}nada/#a=1`);
  await expect(page).toHaveURL(`${game.url}#a=1`);
  site.stop();
  await page.goto(`${otherUrl}outra`);
  await expect(page).toHaveURL(game.url);
  await game.started();
});

test('a Workbox app at the root, which cleans up outdated caches, leaves the game whole', async ({ origin, page }) => {
  const { site, game, otherUrl } = await origin('jogo/', '');
  await game.open();
  await expectReady(game);
  await installOther(page, otherUrl);
  site.stop();
  await page.goto(game.url);
  await game.started();
  await game.openMenu('Ajustes');
});

test("the game installs under another site's worker", async ({ origin, page }) => {
  const { game, otherUrl } = await origin('jogo/', '');
  await installOther(page, otherUrl);
  await game.open();
  await expectReady(game);
});

test("the worker deletes the caches of the game's earlier releases, and no others", async ({ origin, page }) => {
  const { game, otherUrl } = await origin('', 'a/');
  const cachesAt = (home) => [
    `workbox-precache-v2-${home}`,
    `blocos-de-bolso-previous-${home}`,
    `blocos-de-bolso-shortcut ${home} ${home}installed.html?__WB_REVISION__=1`,
  ];
  const others = [...cachesAt(otherUrl), `blocos-de-bolso-files-${otherUrl}`];
  await page.goto(otherUrl);
  await page.evaluate(
    (names) => Promise.all(names.map((name) => caches.open(name))),
    [...cachesAt(game.url), ...others],
  );
  await game.open();
  await expectReady(game);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([...others, `blocos-de-bolso-files-${game.url}`]);
});
