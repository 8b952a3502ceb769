import { storedByVersion1 } from '../../tests/support/fixtures.ts';
import { GamePage } from '../support/game-page.ts';
import { bothStores, openGamesIn } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';

const anotherTab = async (game) => new GamePage(await game.page.context().newPage(), game.url).open({ seed: 50 });
const stored = { settings: { motion: 'reduced' } };

test('a page killed without warning comes back paused at its last lock', async ({ game, page }) => {
  await game.open({ stored });
  await game.press('ArrowLeft', 'Space', 'ArrowUp', 'Space');
  const [picture, score] = [await game.picture(), await game.figure('score').textContent()];
  // Stands in for the system ending the process: the page hears of nothing, and writes nothing more.
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await page.close();

  const next = await anotherTab(game);
  await expect(next.overlayButton('Continuar')).toBeVisible();
  await expect(next.figure('score')).toHaveText(score);
  expect(await next.picture()).toEqual(picture);
});

test('a reload keeps the piece and its timer where they were', async ({ game }) => {
  await game.open({ stored });
  await game.press('ArrowDown', 'ArrowDown');
  await game.tick(400);
  const { row, column } = await game.position();
  await game.reload();
  await game.press('p', 'ArrowLeft');
  await game.tick(119);
  expect(await game.position()).toEqual({ row, column: column - 1 });
  await game.tick(1);
  expect((await game.position()).row).toBe(row + 1);
});

test('a restart can be undone, for a few seconds', async ({ game }) => {
  await game.open({ stored });
  await game.press('Space');
  const picture = await game.picture();
  const undo = game.notice.getByRole('button', { name: 'Desfazer' });
  await game.press('r');
  await undo.tap();
  await expect(game.overlayButton('Continuar')).toBeFocused();
  expect(await game.picture()).toEqual(picture);

  await game.press('r');
  await expect(undo).toBeVisible();
  await game.tick(7000);
  await expect(undo).toBeHidden();
});

test('a damaged save is told of, and costs no record', async ({ game }) => {
  await game.open({ stored: { game: '{"version":1,"data":{"bo', records: { original: 4321, calm: 0 } } });
  await expect(game.notice).toContainText('Não foi possível ler a partida salva.');
  await expect(game.figure('record')).toHaveText('4.321');
});

for (const [when, breakStorage] of Object.entries({
  access: () => Object.defineProperty(window, 'localStorage', { get: () => decodeURI('%') }),
  write: () => Object.assign(Storage.prototype, { setItem: () => decodeURI('%') }),
})) {
  test(`with storage that throws on ${when}, the database keeps the game`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open({ realTime: true });
    await game.press('Space', 'p');
    const score = await game.figure('score').textContent();
    await game.openMenu('Estatísticas');
    await game.reload();
    await expect(game.figure('score')).toHaveText(score);
    await expect(game.notice).not.toContainText('salvando');
  });

  test(`with storage that throws on ${when} and no database, it plays from memory and says so once`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => delete window.indexedDB);
    await page.addInitScript(breakStorage);
    await game.open();
    await game.press('Space');
    await game.tick(20);
    await expect(game.notice).toContainText('O jogo não está salvando');
    await game.notice.getByLabel('Fechar aviso').click();
    await game.lose();
    const score = await game.figure('score').textContent();
    await game.openMenu('Estatísticas');
    await expect(game.dialog).toContainText(`${score} pontos`);
    await expect(game.figure('record')).toHaveText(score);
    await expect(game.notice).not.toContainText('salvando');
  });
}

test('two tabs share one game, which finishes once, and keep what each changed', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await game.open();
  await game.press('Space');
  const second = await anotherTab(game);
  await second.press('p', 'Space');
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(game.figure('score')).toHaveText(await second.figure('score').textContent());

  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await game.press('p');
  await game.lose();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await expect(second.overlay).toContainText('Fim de jogo');
  await second.press('m');
  await second.openMenu('Estatísticas');
  await expect(second.dialog.locator('dd').first()).toHaveText('1');
  await game.reload();
  await expect(game.figure('record')).toHaveText(await second.figure('score').textContent());
  await expect(page.getByRole('button', { name: 'Silenciar' })).toHaveAttribute('aria-pressed', 'true');
});

test('what full storage refused is written once there is room', async ({ game, page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await game.open();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await game.lose();
  await game.press('m');
  await game.tick(20);
  await expect(page.getByText('não está salvando').first()).toBeVisible();
  const score = await game.figure('score').textContent();

  await page.evaluate(() => localStorage.removeItem('filler'));
  await game.reload();
  await expect(game.figure('record')).toHaveText(score);
  expect([(await game.stored('settings')).muted, (await game.stored('finished')).length]).toEqual([true, 1]);
});

test('a game that is recovered after another has begun waits', async ({ game, page }) => {
  await game.open({ realTime: true });
  await game.press('Space', 'Space', 'p');
  const score = await game.figure('score').textContent();
  await expect.poll(async () => openGamesIn((await bothStores(page)).database)[0]?.game.score).toBe(Number(score));

  // From a page that runs no game, storage loses everything, and the database is kept busy.
  const idle = await page.context().newPage();
  await idle.goto(`${game.url}manifest.webmanifest`);
  await page.goto('about:blank');
  await idle.evaluate(async () => {
    localStorage.clear();
    const { target } = await new Promise((done) => indexedDB.open('blocos-de-bolso').addEventListener('success', done));
    const table = target.result.transaction('records', 'readwrite').objectStore('records');
    const stall = () => window.isReleased || table.count().addEventListener('success', stall);
    stall();
  });
  await game.open({ realTime: true, seed: 50 });
  await game.press('Space');
  await idle.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect(game.notice).toContainText(`Partida de ${score} pontos recuperada`);
  await game.press('p');
  await game.overlayButton('Voltar à minha partida').click();
  await expect(game.figure('score')).toHaveText(score);
});

test('storage that another page of the origin clears is restored under an open game', async ({ game, page }) => {
  await game.open({ stored: storedByVersion1(), realTime: true });
  await expect.poll(async () => (await bothStores(page)).database).toHaveProperty('finished-game:0mjl00000-h');
  const [records, { id }] = [await game.stored('records'), await game.stored('game')];

  const neighbour = await page.context().newPage();
  await neighbour.goto(`${game.url}manifest.webmanifest`);
  await neighbour.evaluate(() => localStorage.clear());
  await expect
    .poll(async () => (await bothStores(neighbour)).local)
    .toMatchObject({ records, [`open-game:${id}`]: { id } });
});
