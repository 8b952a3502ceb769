import { pointOf } from '../support/fingers.ts';
import { PAD, SimulatedPad } from '../support/pad.ts';
import { isPaused, start, stroke } from '../support/slow-game.ts';
import { expect, test } from '../support/test.ts';

test('a slider takes a tap or a slide, and leaves a scroll to the page', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  const slider = page.locator('#effectsVolume');
  const pointAt = async (share) => {
    await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + 8 + share * (width - 16), y: y + height / 2, width };
  };
  const volume = async () => (await game.stored('settings'))?.effectsVolume;

  await game.fingers.tap(await pointAt(0.2));
  await expect.poll(volume).toBe(20);
  const from = await pointAt(0.2);
  await stroke(game, from, [[0.6 * (from.width - 16), 6, 100]]);
  await expect.poll(volume).toBe(80);

  const track = await pointAt(0);
  await stroke(game, track, [[12, -120, 100]]);
  await expect.poll(async () => (await pointOf(slider)).y).toBeLessThan(track.y - 50);
  await expect(slider).toHaveValue('80');
  expect(await volume()).toBe(80);
});

test('remapping strands nothing in silence, and Shift+Tab only moves the focus', async ({ game, page }) => {
  await start(game, { score: 120 });
  const pad = new SimulatedPad(game);
  await pad.plug();
  await game.openMenu('Ajustes');
  await page.getByText('Teclas', { exact: true }).click();
  await page.getByLabel('Nova tecla para Soltar').click();
  await game.press('z');
  await page.getByLabel('Tirar espaço de Soltar').click();
  await page.getByLabel('Z gira ao contrário').check();
  await expect(page.getByText('“Soltar” está sem tecla.')).toBeVisible();
  await page.getByLabel('Padrão de Soltar').click();

  await page.getByLabel('Nova tecla para Pausar').click();
  await game.press('Shift+Tab');
  await page.getByLabel('Nova tecla para Reiniciar').click();
  await game.press('Shift');
  await page.getByText('Botões do controle').click();
  await page.getByLabel('Trocar o botão de Reiniciar').click();
  await pad.tap(PAD.rb);
  await page.getByLabel('Tirar RB de Reiniciar').click();
  expect(await game.stored('settings')).toMatchObject({
    keys: { hardDrop: ['Space'], pause: ['KeyP'], restart: ['KeyR', 'ShiftLeft'] },
    pads: { standard: { restart: [] } },
  });

  await game.press('Escape', 'Shift+Tab');
  await isPaused(game);
  await expect(game.overlayButton('Ajustes')).not.toBeFocused();
  await game.press('Shift');
  await expect(game.figure('score')).toHaveText('0');
});
