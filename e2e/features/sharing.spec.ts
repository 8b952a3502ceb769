import { readFileSync } from 'node:fs';
import { botGame } from '../../tests/support/bot.ts';
import { fixture } from '../../tests/support/fixtures.ts';
import { everythingStored } from '../support/sharing.ts';
import { expect, test } from '../support/test.ts';

const replay = JSON.parse(fixture('replays-v1.json'))[1].code;
const challenge = JSON.parse(fixture('challenges-v1.json'))[1].code;
const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };

test('a bad link says what is wrong with it, and the own game is untouched', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await game.press('Space', 'p');
  const stored = await everythingStored(game);
  for (const code of [replay, challenge]) {
    for (const [link, message] of [
      [code.slice(0, 90), 'Este link está incompleto'],
      [code.replace('AQAA', 'AQAB'), 'Este link foi alterado'],
      [code.replace('=1.', '=9.'), 'versão mais nova'],
      [code.replace(/=1\.\d+/, '=1.99999999'), 'passa do limite'],
    ]) {
      await page.goto(`${game.url}#${link}`);
      await expect(game.dialog).toContainText(message);
      await game.press('Escape');
      await page.waitForFunction(() => history.state?.screens === 0);
    }
  }
  expect(await everythingStored(game)).toEqual(stored);
});

test('after a cut link, only someone who has played is told that their game was kept', async ({ game }) => {
  const greeting = game.overlay.getByText('Sua partida ficou guardada');
  await game.open({ suffix: `#${challenge.slice(0, -10)}` });
  await expect(game.dialog).toContainText('Este link está incompleto');
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(greeting).toBeHidden();

  await game.press('p', 'Space');
  await game.page.waitForFunction(() => history.state?.screens === 0);
  await game.reload();
  await expect(greeting).toBeVisible();
});

test("without Web Share a friend's replay is copied, and without a clipboard it is shown", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open({ suffix: `#${replay}` });
  const shared = `Veja esta partida de 1.690 pontos no Blocos de Bolso: ${game.url}#${replay}`;
  await page.getByRole('button', { name: 'Compartilhar' }).click();
  await expect(game.notice).toContainText('Link copiado');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('button', { name: 'Compartilhar' }).click();
  await expect(game.dialog.getByRole('textbox')).toHaveValue(shared);
});

test('a game too long for a message travels as a file, also quoted in a mail', async ({ game, page }) => {
  let step = 0;
  const fidget = (commands) =>
    [...Array(20).fill(['left', 'right']).flat(), ...commands].map((command) => [
      (++step * step * 7919) % 251,
      command,
    ]);
  const long = botGame({ pace: 'calm', pieces: 100, perform: fidget });
  await game.open({ stored: { [`finished:${long.id}`]: long, settings: { ...settings, pace: 'calm' } } });
  await game.openMenu('Estatísticas');
  await page
    .getByRole('button', { name: /^Rever/ })
    .first()
    .click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Compartilhar' }).click();
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(text).toMatch(/^Fiz /);

  await game.press('Escape');
  await expect(game.dialog).toContainText('Estatísticas');
  await game.press('Escape');
  await game.openMenu('Rodadas');
  const choose = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
  await choose(text.replace(/.{76}/g, '$&\r\n> '));
  await page.getByLabel('Posição').press('End');
  await expect(game.figure('score')).toHaveText(long.game.score.toLocaleString('pt-BR'));
  await game.press('Escape');
  await choose('PK\x03\x04'.padEnd(5_000_000));
  await expect(game.dialog).toContainText(/é um \.zip.*Extraia o \.txt/);
  await game.press('Escape');
  await choose(`Você passa?\n\n${challenge}\n`);
  await expect(game.dialog).toContainText('Capivara fez');
});

test('“Colar link” opens a whole message, and keeps what it cannot open', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Rodadas');
  await page.getByRole('button', { name: 'Colar link' }).click();
  const field = game.dialog.getByRole('textbox');
  for (const [text, outcome] of [
    ['Oi!', 'não contém uma rodada'],
    [`${game.url}#${challenge.slice(0, 70)}`, 'está incompleto'],
    [`[25/12 09:41] Capivara: Você passa? ${game.url}#${challenge.replace(/.{40}/g, '$&\n')}!`, 'Capivara fez'],
  ]) {
    await field.fill(text);
    await game.dialog.getByRole('button', { name: 'Abrir', exact: true }).click();
    await expect(game.dialog).toContainText(outcome);
  }
  await game.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Rodadas' })).toContainText('Capivara fez 2.810');
});

test('a link from a newer version is refused once, and opens at the reload that brings that version', async ({
  game,
  page,
}) => {
  // The older version is this one, unable to read the link's version.
  await page.addInitScript(() => {
    if (sessionStorage.isUpdated) return;
    const { exec } = RegExp.prototype;
    RegExp.prototype.exec = function (text) {
      return exec.call(this, this.source.startsWith('^(\\d*)') ? `9${text}` : text);
    };
  });
  await game.open({ suffix: `#${challenge}` });
  await expect(game.dialog).toContainText('versão mais nova');
  await game.reload();
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await page.waitForFunction(() => document.querySelector('bb-app').getAnimations().length === 0);
  await expect(game.dialog).toBeHidden();
  await page.evaluate(() => sessionStorage.setItem('isUpdated', 'yes'));
  await game.reload();
  await expect(game.dialog).toContainText('Capivara fez');
});
