import { readFileSync } from 'node:fs';
import { fixture, storedByVersion1 } from '../../tests/support/fixtures.ts';
import { GamePage } from '../support/game-page.ts';
import { everythingStored } from '../support/sharing.ts';
import { bothStores } from '../support/stores.ts';
import { expect, test } from '../support/test.ts';

const text = fixture('backup-v1.json');

async function choose(game, content, encoding) {
  const chooser = game.page.waitForEvent('filechooser');
  await game.page.getByRole('button', { name: 'Importar' }).click();
  await (await chooser).setFiles({ name: 'copia.txt', mimeType: 'text/plain', buffer: Buffer.from(content, encoding) });
}

test('a backup moves records, settings and history to another phone', async ({ game, page, browser }) => {
  await game.open({ stored: storedByVersion1() });
  await game.openMenu('Ajustes');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Exportar' }).click();
  expect((await download).suggestedFilename()).toBe('blocos-de-bolso-2026-12-25.txt');
  await expect(game.dialog).toContainText('Se não aparecer, este navegador não baixa arquivos.');
  const exported = readFileSync(await (await download).path(), 'utf8');

  const other = await new GamePage(await browser.newPage(), game.url).open();
  await other.openMenu('Ajustes');
  await choose(other, `\ufeff${exported.replaceAll('\n', '\r\n')}`, 'utf16le');
  await expect(other.dialog).toContainText('Backup importado: recordes, ajustes, 3 partidas e 1 partida em andamento.');
  await expect(other.page.getByLabel('Tranquilo')).toBeChecked();
  // The untouched game has followed the backup's pace, and shows that pace's record.
  await expect(other.figure('record')).toHaveText('1.062');
  expect(await other.stored('records')).toEqual({ original: 1690, calm: 1062 });
  await other.page.close();
});

test("a backup replaces the player's own settings only with their consent, which they can take back", async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings: { theme: 'voxel' } } });
  await game.openMenu('Ajustes');
  await choose(game, text);
  const consent = page.getByRole('switch', { name: 'Usar os ajustes do backup' });
  await expect(consent).toBeInViewport();
  expect(await game.stored('settings')).toMatchObject({ theme: 'voxel', ghost: false });
  await consent.tap();
  await expect(page.getByLabel('Doce 3D')).toBeChecked();
  await consent.tap();
  await expect(page.getByLabel('Voxel')).toBeChecked();
});

test('a bad backup changes nothing and names the cause; its text stays text', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  const before = await everythingStored(game);
  for (const [content, message] of [
    ['<h1>Oi</h1>', 'não é um backup'],
    [readFileSync('dist/index.html'), 'é uma página da internet'],
    [text.slice(0, 700), 'está incompleto'],
    [text.replace('"version": 1', '"version": 7'), 'versão mais nova'],
  ]) {
    await choose(game, content);
    await expect(page.locator('bb-backup')).toContainText(message);
  }
  await page.evaluate(
    () => void Object.defineProperty(File.prototype, 'size', { value: 200_000_001, configurable: true }),
  );
  await choose(game, text);
  await expect(page.locator('bb-backup')).toContainText('grande demais');
  await page.evaluate(() => delete File.prototype.size);
  expect(await everythingStored(game)).toEqual(before);

  await choose(game, text.replace('\\u00c7', '<img src=x>'));
  await page.getByText('Teclas', { exact: true }).click();
  await expect(page.getByLabel('Tirar <img src=x> de Girar ao contrário')).toContainText('<img src=x>');
  await expect(page.locator('img')).toHaveCount(0);
});

test('“Apagar meus dados” shows all its buttons on a small phone held sideways', async ({ game, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await game.open();
  await game.openMenu('Ajustes');
  await page.getByRole('button', { name: 'Apagar meus dados' }).click();
  for (const name of ['Exportar backup', 'Cancelar', 'Apagar']) {
    await expect(game.dialog.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test('“Apagar meus dados” offers a backup, and then empties both stores, with two tabs open', async ({
  game,
  page,
}) => {
  await game.open({ stored: storedByVersion1(), realTime: true });
  const other = await new GamePage(await page.context().newPage(), game.url).open({ realTime: true });
  await expect.poll(async () => (await bothStores(page)).database.records?.original).toBe(1690);

  await game.openMenu('Ajustes');
  await page.getByRole('button', { name: 'Apagar meus dados' }).dblclick();
  const erase = game.dialog.getByRole('button', { name: 'Apagar', exact: true });
  await expect(erase).toBeDisabled();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Exportar backup' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"original":1690');
  await page.getByRole('switch', { name: 'Quero apagar tudo' }).click();
  await erase.click();

  for (const tab of [game, other]) {
    await expect(tab.notice).toContainText('Seus dados foram apagados.');
    await expect(tab.figure('record')).toHaveText('0');
  }
  await other.page.close();
  await game.reload();
  await expect(game.figure('record')).toHaveText('0');
  expect(JSON.stringify(await bothStores(page))).not.toMatch(/0mjl00000|candy|:1690/);
});
