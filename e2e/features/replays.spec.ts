import { botGame } from '../../tests/support/bot.ts';
import { fixture, storedByVersion1 } from '../../tests/support/fixtures.ts';
import { GamePage } from '../support/game-page.ts';
import { catchShares, lastShared } from '../support/sharing.ts';
import { bothStores } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';

const { code } = JSON.parse(fixture('replays-v1.json'))[1];
const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };
/** With the save counter, which a replay must not raise either. */
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

test('a game shared as a link ends the same in another profile @layouts', async ({ game, page, browser }) => {
  await catchShares(page);
  await game.open({ stored: { settings, game: botGame({ pieces: 8, finish: false }) } });
  await game.press('p', 'ArrowLeft', 'ArrowUp');
  await game.tick(1300);
  await game.reload();
  await game.press('r');
  await game.notice.getByRole('button', { name: 'Desfazer' }).click();
  await game.press('p');
  await game.lose();
  const [score, picture] = [await game.figure('score').textContent(), await game.picture()];
  await game.watchReplay();
  await page.getByLabel('Compartilhar').click();
  const { text, url } = await lastShared(game);
  expect(text).toContain(`Fiz ${score} pontos`);

  const friend = await new GamePage(await browser.newPage(), `${url}).`).open({ stored: { settings } });
  await expect(friend.page.getByText('REPLAY', { exact: true })).toBeVisible();
  for (const button of await friend.page.locator('bb-viewer').locator('button, input').all()) {
    await expect(button).toBeInViewport({ ratio: 1 });
  }
  await friend.tick(10_000);
  await expect(friend.page.getByText('Fim do replay')).toContainText(`${score} pontos`);
  expect(await friend.picture()).toEqual(picture);
  await expect(friend.figure('record')).toHaveText('0');
  expect([await friend.stored('finished'), friend.errors]).toEqual([[], []]);
  await expect(friend.figure('record')).toBeHidden();
  await friend.page.getByRole('button', { name: 'Jogar agora' }).click();
  await expect(friend.page.locator('main')).toHaveAttribute('data-phase', 'playing');
  await friend.page.close();
});

test('a sender who opens their own replay link plays against their own game', async ({ game, page }) => {
  await catchShares(page);
  await game.open({ stored: { settings } });
  await game.lose();
  await game.watchReplay();
  await page.getByLabel('Compartilhar').click();
  const { url } = await lastShared(game);
  await game.press('Escape', 'Escape');
  await expect.poll(() => game.stored('finished')).toHaveLength(1);
  await page.goto(url);
  await page.getByRole('button', { name: 'Jogar as mesmas peças' }).click();
  await expect(page.locator('bb-rail')).toContainText('Você antes');
});

test('a link opened in a background tab plays once the tab is shown', async ({ game, page }) => {
  await page.addInitScript(() => {
    const [request, held] = [requestAnimationFrame, []];
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.startFrames = () => {
      window.requestAnimationFrame = request;
      for (const callback of held) request(callback);
    };
  });
  await page.goto(`${game.url}#${code}`, { waitUntil: 'networkidle' });
  await game.setHidden(false);
  await page.evaluate(() => window.startFrames());
  await expect.poll(async () => Number(await page.getByLabel('Posição').inputValue())).toBeGreaterThan(0);
});

test('a link opens over a game, which is waiting afterwards', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await game.press('Space', 'p');
  // The database follows in a task of its own.
  await game.tick(2000);
  await expect.poll(async () => (await bothStores(page)).database.records).toBeDefined();
  const [picture, stored] = [await game.picture(), await storageOf(page)];
  await page.goto(`${game.url}#${code}`);
  const position = page.getByLabel('Posição');
  await expect(position).toHaveValue('0');

  await game.press('ArrowUp', 'ArrowUp', 'r');
  await game.tick(2000);
  await game.press('Space');
  await game.tick(5000);
  // Two seconds at 4×, less the wait after each clear.
  await expect(position).toHaveAttribute('aria-valuetext', '0:07 de 0:30');
  await game.press('ArrowRight');
  await expect(position).toHaveValue('12');
  await game.press('p');
  await game.setHidden(true);
  await expect(page.getByLabel('Reproduzir')).toBeVisible();
  await game.setHidden(false);
  await position.fill('30');
  await expect(game.figure('score')).toHaveText('1.690');

  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeFocused();
  expect([await game.picture(), await storageOf(page), page.url()]).toEqual([picture, stored, game.url]);
});

test('leaving a replay that a link brought does not focus a button pressed in an earlier pause', async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings } });
  await game.press('p');
  await game.overlayButton('Reiniciar').click();
  await game.press('Space');
  await page.goto(`${game.url}#${code}`);
  await expect(page.getByLabel('Posição')).toBeVisible();
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeFocused();
});

test('statistics begin empty and friendly', async ({ game }) => {
  await game.open();
  await game.openMenu('Estatísticas');
  await expect(game.dialog).toContainText('Ainda não há partidas');
});

test('statistics show totals, chart, table and ranking for each pace', async ({ game, page }) => {
  await game.open({ stored: storedByVersion1() });
  await game.openMenu('Estatísticas');
  await expect(game.dialog.locator('dd').first()).toHaveText('3');
  await expect(game.dialog.getByRole('img')).toHaveAccessibleName(/2 partidas. A melhor fez 1.690 pontos/);
  await page.getByText('Ver como tabela').click();
  await expect(game.dialog.getByRole('cell')).toHaveText(['1.690', '8', '206', '0']);
  await page.getByLabel('Tranquilo').check();
  await expect(game.dialog.locator('.ranked b')).toHaveText(['1.062 pontos']);
  await expect(game.dialog.getByRole('img'), 'one game makes no chart').toHaveCount(0);
  await page.getByLabel('Rever a partida de 1.062 pontos').first().click();
  await game.tick(60_000);
  await expect(page.getByText('Fim do replay')).toContainText('1.062 pontos');
});
