// Each loss is planted from a page that runs no game, and only what the player sees is checked.
import { GamePage } from '../support/game-page.ts';
import { expect, test } from '../support/test.ts';

const REAL = { realTime: true };

/** All the text in the database, whatever its stores. */
function databaseText(page) {
  return page.evaluate(async () => {
    const settled = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await settled(indexedDB.open('blocos-de-bolso'));
    const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name));
    const values = await Promise.all(stores.map((store) => settled(store.getAll())));
    database.close();
    return JSON.stringify(values).replaceAll('\\', '');
  });
}

const localItems = (page) => page.evaluate(() => ({ ...localStorage }));
const scoreOf = (game) => game.figure('score').textContent();

/** Waits for the database to have the score on screen, leaves, and launches again with `items` as `localStorage`. */
async function relaunchWith(game, items, awaited = undefined) {
  const text = awaited ?? `"score":${await scoreOf(game)},`;
  await expect.poll(() => databaseText(game.page)).toContain(text);
  await game.page.goto(`${game.url}manifest.webmanifest`);
  await game.page.evaluate((planted) => {
    localStorage.clear();
    Object.assign(localStorage, planted);
  }, items);
  await game.open({ ...REAL, seed: 50 });
}

async function expectFinished(game, scores) {
  await game.openMenu('Estatísticas');
  await expect(game.dialog.locator('dd').first()).toHaveText(String(scores.length));
  for (const score of scores) await expect(game.dialog).toContainText(`${score} pontos`);
}

for (const [loss, isCleared] of [
  ['rolled back', false],
  ['cleared', true],
]) {
  test(`with localStorage ${loss}, the game is back at its last lock, with the record and the settings`, async ({
    game,
    page,
  }) => {
    await game.open(REAL);
    await game.press('Space', 'Space', 'p');
    await expect.poll(() => databaseText(page)).toContain('"pieces":2');
    const earlier = await localItems(page);
    await game.press('m', 'p', 'ArrowLeft', 'Space', 'Space', 'p');
    const score = await scoreOf(game);
    await relaunchWith(game, isCleared ? {} : earlier);
    await expect(game.figure('score')).toHaveText(score);
    await expect(game.figure('record')).toHaveText(score);
    await expect(game.overlayButton('Continuar')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Silenciar' }).first()).toHaveAttribute('aria-pressed', 'true');
  });

  test(`with localStorage ${loss}, a game that had ended counts once, and can be watched`, async ({ game, page }) => {
    await game.open(REAL);
    await game.press('Space', 'Space', 'p');
    await expect.poll(() => databaseText(page)).toContain('"pieces":2');
    const earlier = await localItems(page);
    await game.press('p');
    while (!(await page.getByRole('heading', { name: 'Fim de jogo' }).count())) await game.press('Space');
    const score = await scoreOf(game);
    await relaunchWith(game, isCleared ? {} : earlier, 'replay=');
    await expect(game.figure('score')).toHaveText('0');
    await expectFinished(game, [score]);
    await game.dialog
      .getByRole('button', { name: `Rever a partida de ${score} pontos` })
      .first()
      .click();
    await expect(page.getByLabel('Posição')).toBeVisible();
  });
}

test('a rollback does not bring back a game that was restarted', async ({ game, page }) => {
  await game.open(REAL);
  await game.press('Space', 'Space', 'Space', 'p');
  await expect.poll(() => databaseText(page)).toContain('"pieces":3');
  const earlier = await localItems(page);
  await game.press('r', 'Space', 'p');
  const score = await scoreOf(game);
  await relaunchWith(game, earlier, `"score":${score},"lines":0,"pieces":1`);
  await expect(game.figure('score')).toHaveText(score);
  await expect(game.overlayButton('Voltar à minha partida')).toBeHidden();
});

test('an erase stays erased after a rollback', async ({ game, page }) => {
  await game.open(REAL);
  await game.press('Space', 'Space', 'p');
  await expect.poll(() => databaseText(page)).toContain('"pieces":2');
  const earlier = await localItems(page);
  await game.openMenu('Ajustes');
  await page.getByRole('button', { name: 'Apagar meus dados' }).press('Enter');
  await page.getByRole('switch', { name: 'Quero apagar tudo' }).press('Space');
  await game.dialog.getByRole('button', { name: 'Apagar', exact: true }).press('Enter');
  await expect(game.notice).toContainText('Seus dados foram apagados.');

  await relaunchWith(game, earlier, 'erasedAt');
  await expect(game.notice).toContainText('Seus dados foram apagados.');
  await expect(game.figure('record')).toHaveText('0');
  expect(`${await databaseText(page)} ${JSON.stringify(await localItems(page))}`).not.toMatch(/pieces\\?":2/);
});

test('with no IndexedDB, finished games and the current one are kept', async ({ game, page }) => {
  await page.addInitScript(() => delete window.indexedDB);
  await game.open();
  await game.lose();
  const score = await scoreOf(game);
  await game.press('r', 'Space');
  const next = await scoreOf(game);
  await game.reload();
  await expect(game.figure('score')).toHaveText(next);
  await expectFinished(game, [score]);
});

test('with no second script, finished games are kept until it comes', async ({ game, page }) => {
  await page.route(/features-.*\.js/, () => {});
  game.started = () => game.canvas.waitFor();
  await game.open();
  const scores = [];
  for (let count = 0; count < 2; count++) {
    await game.lose();
    scores.push(await scoreOf(game));
    await game.press('r');
  }
  await page.close();
  await expectFinished(await new GamePage(await page.context().newPage(), game.url).open({ seed: 50 }), scores);
});

for (const nth of [1, 2, 3, 4, 5]) {
  test(`a game is counted once if write ${nth} of its end fails`, async ({ game, page }) => {
    await game.open();
    await page.evaluate((failing) => {
      const { setItem } = Storage.prototype;
      let writes = 0;
      Storage.prototype.setItem = function (key, text) {
        if (writes > 0 || text.includes('"over":true')) writes++;
        if (writes === failing) throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
    }, nth);
    await game.lose();
    const score = await scoreOf(game);
    await game.reload();
    await expect(game.figure('record')).toHaveText(score);
    await expectFinished(game, [score]);
  });
}
