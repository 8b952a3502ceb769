import { readFileSync } from 'node:fs';
import { fixture, storedByVersion1 } from '../../tests/support/fixtures.ts';
import { GamePage } from '../support/game-page.ts';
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
  test(`with storage that throws on ${when}, it plays from memory and says so once`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await game.press('Space');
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
  await expect(page.getByLabel('Silenciar')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('backups', () => {
  async function choose(game, buffer) {
    const chooser = game.page.waitForEvent('filechooser');
    await game.page.getByRole('button', { name: 'Importar' }).click();
    await (await chooser).setFiles({ name: 'copia.txt', mimeType: 'text/plain', buffer });
  }

  test('move records, settings and history to another phone', async ({ game, page, browser }) => {
    await game.open({ stored: storedByVersion1() });
    await game.openMenu('Ajustes');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Exportar' }).click();
    expect((await download).suggestedFilename()).toBe('blocos-de-bolso-2026-12-25.json');
    const text = readFileSync(await (await download).path(), 'utf8');

    const other = await new GamePage(await browser.newPage(), game.url).open();
    await other.openMenu('Ajustes');
    await choose(other, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await expect(other.dialog).toContainText('Backup importado: recordes, ajustes e 3 partidas.');
    await expect(other.figure('record')).toHaveText('1.690');
    await expect(other.page.getByLabel('Tranquilo')).toBeChecked();
    await other.page.close();
  });

  test('that are bad change nothing and name the cause; their text stays text', async ({ game, page }) => {
    await game.open();
    await game.openMenu('Ajustes');
    const text = fixture('backup-v1.json');
    for (const [content, message] of [
      ['<h1>Oi</h1>', 'não é um backup'],
      [text.slice(0, 700), 'está incompleto'],
      [text.replace('"version": 1', '"version": 7'), 'versão mais nova'],
      [text.padEnd(5_000_001), 'grande demais'],
    ]) {
      await choose(game, Buffer.from(content));
      await expect(page.locator('bb-backup')).toContainText(message);
    }
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await choose(game, Buffer.from(text.replace('\\u00c7', '<img src=x>')));
    await page.getByText('Teclas', { exact: true }).click();
    await expect(page.getByLabel('Tirar <img src=x> de Girar ao contrário')).toContainText('<img src=x>');
    await expect(page.locator('img')).toHaveCount(0);
  });
});
