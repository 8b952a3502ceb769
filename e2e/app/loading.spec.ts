import { readFileSync } from 'node:fs';
import { expect, test } from '../support/test.ts';

const SECOND_SCRIPT = '**/features-*.js';
const LINK = `#${JSON.parse(readFileSync('tests/fixtures/challenges-v1.json', 'utf8'))[1].code}`;

/** Opens the game with the second script's request left open, and gives the function that answers it. */
async function openWithHungDownload({ page, url, canvas }, suffix = '') {
  const held = [];
  await page.route(SECOND_SCRIPT, (route) => void held.push(route), { times: 1 });
  await page.goto(url + suffix, { waitUntil: 'commit' });
  await canvas.waitFor();
  await expect.poll(() => held.length).toBe(1);
  return () => held[0].continue();
}

const loading = (game) => game.overlay.getByText('Carregando…');

test('with the first script alone, a game is played by buttons and gestures, paused, lost and started again', async ({
  game,
  page,
}) => {
  await openWithHungDownload(game);
  await game.touchButton('hardDrop').tap();
  await expect(game.figure('score')).toHaveText(/^3\d$/);
  const { x, y, width } = await game.canvas.boundingBox();
  const { column } = await game.position();
  await game.fingers.down({ x: x + width / 2, y: y + 120 });
  for (const cells of [1, 2, 3]) await game.fingers.move({ x: x + width / 2 - (cells * width) / 10, y: y + 120 });
  await game.fingers.up();
  await expect.poll(async () => (await game.position()).column).toBe(column - 3);

  await game.touchButton('pause').tap();
  await expect(game.overlayButton('Continuar')).toBeFocused();
  await game.overlayButton('Continuar').tap();
  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await expect(game.overlay).toContainText(`Pontuação: ${await game.figure('score').textContent()} · linhas: 0`);
  await game.overlayButton('Jogar novamente').tap();
  await expect(game.figure('score')).toHaveText('0');
  await expect(page.locator('bb-announcer')).toHaveCount(0);
});

test('a screen that has yet to load says so, and then opens once', async ({ game, page }) => {
  const answer = await openWithHungDownload(game);
  await game.press('p');
  for (const name of ['Estatísticas', 'Ajustes', 'Ajustes']) await game.overlayButton(name).click();
  await expect(loading(game)).toBeVisible();
  await answer();
  await expect(page.getByRole('dialog', { name: 'Ajustes' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(loading(game)).toBeHidden();
});

test('a tap on a screen that has yet to load is forgotten once play goes on', async ({ game, page }) => {
  const answer = await openWithHungDownload(game);
  await game.press('p');
  for (const name of ['Ajustes', 'Continuar']) await game.overlayButton(name).click();
  await answer();
  await game.started();
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'playing');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a plain result becomes the full one when the second script arrives', async ({ game }) => {
  const answer = await openWithHungDownload(game);
  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await expect(game.overlayButton('Jogar novamente')).toBeFocused();
  await answer();
  await expect(game.figure('lesson')).toBeVisible();
  await expect(game.overlayButton('Jogar novamente')).toBeFocused();
});

test('after 20 s of a hung download, "Recarregar" is offered once the host answers, and keeps the game', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await openWithHungDownload(game);
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();

  let hasSignal = false;
  await page.route('**/*', (route) => (hasSignal ? route.continue() : route.abort()));
  await Promise.all([page.waitForEvent('requestfailed'), game.tick(20_000)]);
  await expect(game.overlayButton('Recarregar')).toBeHidden();
  hasSignal = true;
  await game.tick(20_000);
  await game.overlayButton('Recarregar').click();
  await game.started();
  await expect(game.figure('score')).toHaveText(score);
  expect([...new Set(game.errors.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('if a new release has taken the second script off the host, the game plays on and offers a reload', async ({
  game,
  page,
}) => {
  let visits = 0;
  page.on('request', (request) => request.isNavigationRequest() && visits++);
  await page.route(`${SECOND_SCRIPT}*`, (route) => (visits > 1 ? route.continue() : route.abort()));
  await page.goto(game.url);
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();
  await game.overlayButton('Recarregar').click();
  await game.started();
  await expect(game.figure('score')).toHaveText(score);
  expect([...new Set(game.errors.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('a link whose screen does not arrive says so, and is not used up', async ({ game, page }) => {
  await openWithHungDownload(game, LINK);
  await expect(loading(game)).toBeVisible();
  await game.reload();
  await expect(page.getByRole('dialog')).toContainText('Capivara');
});

test('a link whose screen arrives during play waits for the pause', async ({ game, page }) => {
  const answer = await openWithHungDownload(game, LINK);
  await game.overlayButton('Continuar').click();
  await answer();
  await game.started();
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'playing');
  await game.press('p');
  await expect(page.getByRole('dialog')).toContainText('Capivara');
});

test('a saved theme is there from the first frame, without the second script', async ({ game, page }) => {
  await game.open({ stored: { settings: { theme: 'candy' } }, realTime: true });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('bb-app')) window.firstTheme ??= document.documentElement.dataset.theme;
    }).observe(document, { childList: true, subtree: true });
  });
  await openWithHungDownload(game);
  expect(await page.evaluate(() => window.firstTheme)).toBe('candy');
});

test('the first script shows a saved game without `Intl`, whose first use is slow', async ({ game, page }) => {
  await game.open({
    stored: { records: { original: 12_345, calm: 0 }, settings: { nickname: 'Ana' } },
    realTime: true,
  });
  await game.press('Space', 'p');
  await page.addInitScript(() => {
    delete window.Intl;
    delete Number.prototype.toLocaleString;
  });
  await openWithHungDownload(game);
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(game.figure('record')).toHaveText('12.345');
});
