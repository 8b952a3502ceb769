import { cpSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../../scripts/chromium.js';
import { GamePage } from '../support/game-page.ts';
import { expectReady, READY } from '../support/on-careless-host.ts';
import { serve } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

test.use({ withWorker: true });

/** A browser with a profile on disk, as a phone has. Chromium judges installability only in one of those. */
async function inProfile(url, use) {
  const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), launchOptions());
  try {
    const game = new GamePage(await context.newPage(), url);
    await game.open();
    const session = await context.newCDPSession(game.page);
    const obstacles = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
    return await use(game, obstacles);
  } finally {
    await context.close();
  }
}

test('installs under a sub-path, and plays on with the server gone and the browser restarted @layouts', async () => {
  const site = await serve({ path: '/jogos/blocos/' });
  const record = await inProfile(site.url, async (game, obstacles) => {
    await game.press('Space');
    await expectReady(game);
    expect(await obstacles()).toEqual([]);
    return game.figure('score').textContent();
  }).finally(site.stop);

  await inProfile(site.url, async (game) => {
    await expect(game.figure('record')).toHaveText(record);
    await expect(game.figure('offline')).toHaveText('Funciona sem internet');
    await expect(game.notice).not.toContainText(READY);
    await game.overlayButton('Continuar').click();
    await game.lose();
    await game.openMenu('Estatísticas');

    const [{ id }] = await game.stored('finished');
    const link = await new GamePage(await game.page.context().newPage(), site.url).open({
      suffix: `?de=chat#${(await game.stored(`game-replay:${id}`)).code}`,
    });
    await expect(link.page.getByText('REPLAY', { exact: true })).toBeVisible();
  });
});

test('a bad manifest is not called installable', async () => {
  const folder = test.info().outputPath('site');
  cpSync('dist', folder, { recursive: true });
  writeFileSync(`${folder}/manifest.webmanifest`, '{ "name": "No icons" }');
  const site = await serve({ folder });
  expect(await inProfile(site.url, (_, obstacles) => obstacles()).finally(site.stop)).not.toEqual([]);
});

test('the policy stops a script that is not ours', async ({ game, page }) => {
  await game.open();
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => game.errors.join()).toContain('Content Security Policy');
  game.errors.length = 0;
});

test('offers "Instalar" once the browser does', async ({ game, page }) => {
  await game.open();
  await game.press('p');
  await expect(game.overlayButton('Instalar')).toBeHidden();
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await game.overlayButton('Instalar').click();
  await expect(game.overlayButton('Instalar')).toBeHidden();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test('on iOS, "Instalar" says how', async ({ game, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await game.open();
  await game.openMenu('Instalar');
  await expect(game.dialog).toContainText('Adicionar à Tela de Início');
});

test('inside another app on iOS, "Instalar" says to open Safari, and copies the link', async ({ game, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    delete Navigator.prototype.serviceWorker;
  });
  await game.open({ suffix: '?fbclid=1' });
  await game.openMenu('Instalar');
  await expect(page.getByText('abra o jogo no Safari')).toBeVisible();
  await expect(page.getByText('Tela de Início')).toHaveCount(0);
  await expect(page.getByRole('textbox')).toHaveValue(game.url);
  await page.getByRole('button', { name: 'Copiar link' }).click();
  await expect(page.getByText('Link copiado')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(game.url);
});

test('an update is found on coming to the front, and reloads only the tab that accepts it', async ({ game, site }) => {
  const outDir = test.info().outputPath('next');
  await build({ logLevel: 'silent', define: { APP_VERSION: '"9.9.9"' }, build: { outDir } });

  await game.open();
  await game.press('Space');
  await expectReady(game);
  const playing = await new GamePage(await game.page.context().newPage(), site.url).open();
  await playing.press('p', 'Space');
  await playing.page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  const score = await playing.figure('score').textContent();

  // A first download that fails must not end updates.
  const broken = test.info().outputPath('broken');
  cpSync(outDir, broken, { recursive: true });
  writeFileSync(`${broken}/index.html`, '<h1>Volte logo</h1>');
  site.deploy(broken);
  await game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => installing.addEventListener('statechange', done));
  });
  await expect(game.overlayButton('Atualizar')).toBeHidden();

  site.deploy(outDir);
  await game.setHidden(false);
  await expect(game.overlayButton('Atualizar')).toBeVisible();
  const reloaded = game.page.waitForEvent('load');
  await game.overlayButton('Atualizar').click();
  await reloaded;
  await game.started();
  await expect(game.figure('score')).toHaveText(score);
  await game.openMenu('Ajustes');
  await expect(game.dialog).toContainText('9.9.9');
  expect(Object.keys(await game.cached())).toHaveLength(1);

  site.stop();
  await playing.press('ArrowDown');
  await expect(playing.figure('score')).toHaveText(String(Number(score) + 1));
  await playing.openMenu('Ajustes');
  await expect(playing.dialog).not.toContainText('9.9.9');
  await playing.page.getByLabel('Voxel').check();
  await expect(playing.page.locator('bb-scenery')).toBeAttached();
  await playing.press('Escape');
  await expect(playing.overlayButton('Atualizar')).toBeVisible();
  expect(await playing.page.evaluate(() => window.isFirstLoad)).toBe(true);
});
