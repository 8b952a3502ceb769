import { expect, test } from '../support/test.ts';

test('a dialog that is slow to load opens once, over a paused game', async ({ game, page }) => {
  const held = [];
  await page.route('**/settings-*.js', (route) => held.push(route));
  await game.open();
  await game.press('p');
  for (const name of ['Ajustes', 'Ajustes', 'Continuar']) await game.overlayButton(name).click();
  await held[0].continue();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
});

test('if the rest of the game fails to load, it plays on and offers to try again', async ({ game, page }) => {
  // Only a reload gets it, as in a browser that never fetches a failed module again.
  let visits = 0;
  page.on('request', (request) => request.isNavigationRequest() && visits++);
  await page.route('**/complete-*.js', (route) => (visits > 1 ? route.continue() : route.abort()));
  await page.goto(game.url);
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();
  await game.overlayButton('Atualizar').click();
  await game.started();
  await expect(game.figure('score')).toHaveText(score);
  expect([...new Set(game.errors.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('with nothing but the page, a game is played, paused, lost and started again', async ({ game, page }) => {
  await page.route('**/*.js', () => {});
  await page.goto(game.url, { waitUntil: 'commit' });
  await game.touchButton('hardDrop').tap();
  await expect(game.figure('score')).toHaveText(/^3\d$/);
  await game.touchButton('pause').tap();
  await expect(game.overlayButton('Continuar')).toBeFocused();
  await game.overlayButton('Continuar').tap();
  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await expect(game.overlay).toContainText(`Pontuação: ${await game.figure('score').textContent()} · linhas: 0`);
  await game.overlayButton('Jogar novamente').tap();
  await expect(game.figure('score')).toHaveText('0');
});

test('in a browser that never reports a paint, the rest still loads', async ({ game, page }) => {
  await page.addInitScript(() => Object.assign(PerformanceObserver.prototype, { observe() {} }));
  await game.open({ realTime: true });
  await expect(game.figure('speed')).toBeVisible();
});

test('with nothing but the page, all is there and sharp after the first frame', async ({ game, page }) => {
  await page.route('**/*.js', () => {});
  await page.goto(game.url, { waitUntil: 'commit' });
  const pixelRatio = () => game.canvas.evaluate((canvas) => canvas.height / canvas.getBoundingClientRect().height);
  await expect.poll(pixelRatio).toBeCloseTo(2, 1);
  await expect(game.figure('speed')).toBeVisible();
  await expect(page.getByText('encaixe, gire e limpe linhas')).toBeVisible();
});

test('the elements take over the very buttons that a finger is holding', async ({ game, page }) => {
  const held = [];
  await page.route('**/complete-*.js', (route) => held.push(route));
  await page.goto(game.url);
  await game.fingers.down(game.touchButton('left'));
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await game.started();
  await expect(game.touchButton('left')).toHaveClass(/pressed/);
  await game.fingers.up();
  await expect(game.touchButton('left')).not.toHaveClass(/pressed/);
});

test('finishing a game loads the history, and no settings or statistics', async ({ game, page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await game.open();
  await game.lose();
  await expect.poll(() => game.stored('history')).toBeDefined();
  expect(loaded.filter((url) => /\/(settings|statistics)-/.test(url))).toEqual([]);
  await game.openMenu('Ajustes');
  expect(loaded.join()).toContain('/settings-');
});

test('a saved theme is there from the first frame', async ({ game, page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('main[data-phase]')) window.firstTheme ??= `${document.documentElement.dataset.theme}`;
    }).observe(document, { attributes: true, subtree: true });
  });
  await game.open({ stored: { settings: { theme: 'candy' } } });
  expect(await page.evaluate(() => window.firstTheme)).toBe('candy');
});
