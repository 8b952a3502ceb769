import { expect, test } from '../support/test.ts';

test('settings apply, survive a reload, and go back to the defaults', async ({ game, page }) => {
  await game.open({ stored: { records: { original: 700, calm: 90 } } });
  await game.openMenu('Ajustes');
  await page.getByLabel('Tranquilo').check();
  await expect(game.dialog).toContainText('Vale a partir da próxima partida.');
  const painted = () => game.canvas.evaluate((canvas) => canvas.toDataURL());
  const withGhost = await painted();
  await page.getByLabel('Sombra da peça').uncheck();
  expect(await painted()).not.toBe(withGhost);
  await page.getByLabel('Canhoto').check();
  await page.getByLabel('Atraso ao segurar').fill('60');

  await game.reload();
  await expect(game.figure('record')).toHaveText('90');
  expect((await game.touchButton('turn').boundingBox()).x).toBeLessThan(
    (await game.touchButton('left').boundingBox()).x,
  );
  await game.openMenu('Ajustes');
  await expect(page.getByLabel('Sombra da peça')).not.toBeChecked();
  await expect(page.getByLabel('Atraso ao segurar')).toHaveValue('60');

  await page.getByRole('button', { name: 'Restaurar padrões' }).click();
  await expect(page.getByLabel('Original')).toBeChecked();
  await expect(page.getByLabel('Atraso ao segurar')).toHaveValue('170');
});

test('keys are remapped by position, named as printed, with conflicts told', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  await page.getByText('Teclas', { exact: true }).click();
  const session = await page.context().newCDPSession(page);
  const strike = async (code, key) => {
    for (const type of ['rawKeyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
  };

  await page.getByLabel('Nova tecla para Soltar').click();
  await game.press('Enter');
  await expect(page.getByText('Essa tecla é do navegador ou dos menus.')).toBeVisible();
  await strike('Semicolon', 'ç');
  await page.getByLabel('Nova tecla para Soltar').click();
  await strike('BracketLeft', 'Dead');
  await expect(page.getByLabel('Tirar acento ao lado do P de Soltar')).toBeVisible();
  await page.getByLabel('Tirar espaço de Soltar').click();

  await page.getByLabel('Nova tecla para Silenciar').click();
  await game.press('Escape');
  await page.getByLabel('Nova tecla para Silenciar').click();
  await game.press('p');
  await expect(page.getByText('Ela saiu de “Pausar”, que ficou sem tecla.')).toBeVisible();
  await page.getByLabel('Z gira ao contrário').check();
  await expect(page.getByLabel('Tirar Z de Girar ao contrário')).toBeVisible();

  await game.reload();
  await expect(page.locator('bb-sidebar')).toContainText('Ç soltar · Esc pausar');
  await strike('Semicolon', 'Ç');
  expect((await game.stored('game')).game.pieces).toBe(1);
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
});

test('keyboard and gamepad stay folded until a key is used', async ({ game, page }) => {
  await game.open();
  await game.touchButton('pause').tap();
  await game.openMenu('Ajustes');
  await expect(page.getByText('Teclado e controle')).toBeVisible();
  await expect(page.getByLabel('Z gira ao contrário')).toBeHidden();
  await game.press('Escape');
  await game.openMenu('Ajustes');
  await expect(page.getByLabel('Z gira ao contrário')).toBeVisible();
});
