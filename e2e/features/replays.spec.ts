import { readFileSync } from 'node:fs';
import { botMatch } from '../../tests/support/bot.ts';
import { fixture, storedByVersion1 } from '../../tests/support/fixtures.ts';
import { GamePage } from '../support/game-page.ts';
import { expect, test } from '../support/test.ts';

const { code } = JSON.parse(fixture('replays-v1.json'))[1];
const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };
const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a game shared as a link ends the same in another profile @layouts', async ({ game, page, browser }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await game.open({ stored: { settings, game: botMatch({ pieces: 8, finish: false }) } });
  await game.press('p', 'ArrowLeft', 'ArrowUp');
  await game.tick(1300);
  await game.reload();
  await game.press('r');
  await game.notice.getByRole('button', { name: 'Desfazer' }).click();
  await game.press('p');
  await game.lose();
  await game.overlayButton('Compartilhar').click();
  const { text, url } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  const score = await game.figure('score').textContent();
  expect(text).toContain(`Fiz ${score} pontos`);

  const friend = await new GamePage(await browser.newPage(), `${url}).`).open({ stored: { settings } });
  await expect(friend.page.getByText('REPLAY', { exact: true })).toBeVisible();
  for (const button of await friend.page.locator('bb-viewer').locator('button, input').all()) {
    await expect(button).toBeInViewport({ ratio: 1 });
  }
  await friend.tick(10_000);
  await expect(friend.page.getByText('Fim do replay')).toContainText(`${score} pontos`);
  expect(await friend.picture()).toEqual(await game.picture());
  await expect(friend.figure('record')).toHaveText('0');
  expect([await friend.stored('history'), friend.errors]).toEqual([undefined, []]);
  await friend.page.close();
});

test('a link opens over a game, which is waiting afterwards', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await game.press('Space', 'p');
  const [picture, stored] = [await game.picture(), await everythingStored(page)];
  await page.goto(`${game.url}#${code}`);
  const position = page.getByLabel('Posição');
  await expect(position).toHaveValue('0');

  await game.press('ArrowUp', 'ArrowUp', 'r');
  await game.tick(2000);
  await game.press('Space');
  await game.tick(5000);
  await expect(position).toHaveAttribute('aria-valuetext', '0:08 de 0:31');
  await game.press('ArrowRight');
  await expect(position).toHaveValue('13');
  await game.press('p');
  await game.setHidden(true);
  await expect(page.getByLabel('Reproduzir')).toBeVisible();
  await game.setHidden(false);
  await position.fill('31');
  await expect(game.figure('score')).toHaveText('1.690');

  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeFocused();
  expect([await game.picture(), await everythingStored(page), page.url()]).toEqual([picture, stored, game.url]);
});

test('a bad link says what is wrong with it, and the own game is untouched', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await game.press('Space', 'p');
  const stored = await everythingStored(page);
  for (const [link, message] of [
    [code.slice(0, 90), 'Este link está incompleto'],
    [code.replace('AQAA', 'AQAB'), 'Este link foi alterado'],
    [code.replace('=1.', '=2.'), 'versão mais nova'],
    ['replay=1.99999999.AQ', 'passa do limite'],
  ]) {
    await page.goto(`${game.url}#${link}`);
    await expect(game.dialog).toContainText(message);
    await game.press('Escape');
  }
  expect(await everythingStored(page)).toEqual(stored);
});

test('without Web Share the link is copied, and without a clipboard it is shown', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open({ suffix: `#${code}` });
  const shared = `Fiz 1.690 pontos no Blocos de Bolso! Veja a partida: ${game.url}#${code}`;
  await page.getByLabel('Compartilhar').click();
  await expect(game.notice).toContainText('Link copiado');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByLabel('Compartilhar').click();
  await expect(game.dialog.getByRole('textbox')).toHaveValue(shared);
});

test('a game too long for a link travels as a file', async ({ game, page }) => {
  let step = 0;
  const fidget = (commands) =>
    [...Array(20).fill(['left', 'right']).flat(), ...commands].map((command) => [
      (++step * step * 7919) % 251,
      command,
    ]);
  const long = botMatch({ pace: 'calm', pieces: 190, perform: fidget });
  await game.open({ stored: { [`finished:${long.id}`]: long, settings: { ...settings, pace: 'calm' } } });
  await game.openMenu('Estatísticas');
  await page
    .getByRole('button', { name: /^Rever/ })
    .first()
    .click();
  const download = page.waitForEvent('download');
  await page.getByLabel('Compartilhar').click();
  const wrapped = readFileSync(await (await download).path(), 'utf8').replace(/.{76}/g, '$&\r\n');

  await page.getByRole('button', { name: 'Voltar ao meu jogo' }).click();
  await expect(page.getByRole('dialog', { name: 'Estatísticas' })).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'r.txt', mimeType: 'text/plain', buffer: Buffer.from(wrapped) });
  await page.getByLabel('Posição').fill(String(Math.ceil(long.game.time / 1000)));
  await expect(game.figure('score')).toHaveText(long.game.score.toLocaleString('pt-BR'));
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
  await page.getByLabel('Rever a partida de 1.062 pontos').first().click();
  await game.tick(60_000);
  await expect(page.getByText('Fim do replay')).toContainText('1.062 pontos');
});
