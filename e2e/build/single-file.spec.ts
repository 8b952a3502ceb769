import { hash } from 'node:crypto';
import { copyFileSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '../support/test.ts';

const FILE = 'blocos-de-bolso.html';

/** The site is a copy of the file, alone in a folder. Any request for something else fails the test. */
const test = base.extend({
  withWorker: true,
  site: async ({ context }, use, testInfo) => {
    const copy = testInfo.outputPath('meus jogos.html');
    copyFileSync(`dist-single/${FILE}`, copy);
    const url = pathToFileURL(copy).href;
    const requests = new Set();
    // The review's worker starts from a blob, which is no file.
    context.on('request', (request) => request.url().startsWith('blob:') || requests.add(request.url()));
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

test('it reviews a game in its worker', async ({ game }) => {
  await game.open();
  await game.lose();
  await expect(game.figure('lesson')).toHaveText('Ver a revisão');
});

test('its dialogs open, and nothing offers to install it', async ({ game, page }) => {
  // An iPhone, where the site always offers it.
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await game.open();
  await game.openMenu('Estatísticas');
  await game.press('Escape');
  await game.openMenu('Ajustes');
  await expect(page.getByText(/instalar/i)).toHaveCount(0);
});

test('Voxel changes the board', async ({ game, page }) => {
  await game.open();
  const painting = async () => hash('sha256', await game.canvas.evaluate((canvas) => canvas.toDataURL()));
  await game.openMenu('Ajustes');
  const before = await painting();
  await page.getByRole('radio', { name: 'Voxel' }).check();
  await expect.poll(painting).not.toBe(before);
});

test('a key starts the sound', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct(target, options) {
        window.sound = new target(...options);
        return window.sound;
      },
    });
  });
  await game.open({ realTime: true });
  await game.press('ArrowLeft');
  await expect.poll(() => page.evaluate(() => window.sound?.state)).toBe('running');
});

test('a game is shared as a file, since a link would open nowhere else', async ({ game, page }) => {
  await game.open();
  await game.lose();
  await game.watchReplay();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByLabel('Compartilhar').click()]);
  expect(download.suggestedFilename()).toMatch(/^blocos-de-bolso-replay-\d+\.txt$/);
});
