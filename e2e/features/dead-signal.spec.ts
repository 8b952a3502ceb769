import { expect, expectReady, test } from '../support/on-careless-host.ts';

const neverAnswers = () => {};

test('a second script that always fails at its first address arrives under another, and is no update', async ({
  game,
  host,
  page,
}) => {
  const refuse = ({ response }) => response.writeHead(503).end();
  host.fault = (file, isForWorker, _, query) =>
    file.startsWith('features-') && !isForWorker && !query ? refuse : undefined;
  let visits = 0;
  page.on('request', (request) => request.isNavigationRequest() && visits++);
  await game.open({ realTime: true });
  await expectReady(game);
  await expect(game.overlayButton('Atualizar')).toBeHidden();
  await expect(game.overlayButton('Recarregar')).toBeHidden();
  await game.openMenu('Ajustes');
  expect(visits).toBe(1);
});

test('a signal that dies before the worker is asked for only delays the install', async ({ game, host }) => {
  const hung = [];
  host.probe = () => hung.push('probe');
  host.fault = (file) => (file === 'sw.js' ? () => hung.push(file) : undefined);
  await game.open();
  await expect.poll(() => hung).not.toEqual([]);
  Object.assign(host, { probe: undefined, fault: () => undefined });
  await game.press('p');
  await game.tick(2000);
  await expectReady(game);
});

test('on a dead signal, the search for the game from a wrong address gives up', async ({ game, host, page }) => {
  await page.clock.install();
  host.fault = (file) => (file.endsWith('.webmanifest') ? neverAnswers : undefined);
  await page.goto(`${host.url}x/`);
  await expect(page.getByRole('status')).toHaveText('Procurando o jogo…');
  await game.tick(10_000);
  await expect(page.getByRole('button', { name: 'Tentar de novo' })).toBeVisible();
});

test('on a dead signal, the worker leads a wrong address to the game', async ({ game, host, page }) => {
  await game.open();
  await expectReady(game);
  host.fault = () => neverAnswers;
  await page.goto(`${host.url}x/#a=1`);
  await game.started();
  await expect(page).toHaveURL(`${host.url}#a=1`);
});
