import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { boxOf } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

const savedWith = (game) => ({ game: savedGameOf(gameWith(game)) });

/** The colours on screen, as [red, green, blue], at some points. */
async function colorsAt(page, points) {
  const picture = (await page.screenshot({ scale: 'css' })).toString('base64');
  return page.evaluate(
    async ([bytes, places]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      return places.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
    [picture, points],
  );
}

function contrast(...colors) {
  const linear = (part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const light = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...light) / Math.min(...light);
}

test('the name and the hint stand in the empty well, and leave once play begins', async ({ game, page }) => {
  await game.open();
  const name = page.locator('bb-board').getByText('Blocos de Bolso');
  const hint = page.getByRole('list', { name: 'Gestos' });
  await expect(name).toBeInViewport({ ratio: 1 });
  await game.tick(9000);
  await expect(hint).toBeVisible();
  await expect(page.getByText('Complete linhas')).toBeVisible();
  await game.touchButton('left').tap();
  await expect(hint).toBeHidden();
  await expect(name).toBeVisible();
  await game.press('Space');
  await expect(name).toBeHidden();
});

test('a block passes in front of the name', async ({ game, page }) => {
  await game.open({ stored: savedWith({ kind: 'O', at: { row: 5, column: 4 } }) });
  await game.press('p');
  await expect(page.locator('bb-board').getByText('Blocos de Bolso')).toBeVisible();
  const { left, top, width } = await boxOf(game.canvas);
  const across = Array.from({ length: 12 }, (_, step) => [left + width * 0.42 + step, top + width * 0.555]);
  expect(new Set((await colorsAt(page, across)).map(String))).toEqual(new Set(['255,216,94']));
});

test('a saved game greets its player, and an ordinary pause does not', async ({ game }) => {
  await game.open({ stored: savedWith({ score: 1320, lines: 1 }) });
  await expect(game.overlay).toContainText('1.320 pontos · 1 linha ');
  await expect(game.overlay.getByText('Blocos de Bolso')).toBeVisible();
  await expect(game.overlay.getByText('guardada no bolso')).toBeVisible();
  await game.press('p', 'p');
  await expect(game.overlay.getByText('Respire')).toBeVisible();
  await expect(game.overlay.getByText('guardada no bolso')).toBeHidden();
});

test('the pause describes the board to a screen reader', async ({ game }) => {
  await game.open({ stored: savedWith({ stack: 'JJJ.......', kind: 'O' }) });
  const description = game.overlay.getByText('Peça atual');
  await expect(description).toContainText(/Peça atual: O.* da coluna 5 à 6.*Próxima peça: I.*1, 1, 1, 0/);
  expect(await game.overlay.getByRole('region', { name: 'Pausa' }).ariaSnapshot()).toContain('Peça atual');
  await game.press('p', 'ArrowLeft', 'p');
  await expect(description).toContainText('da coluna 4 à 5');
});

test('the gauge follows the speed', async ({ game }) => {
  await game.open({ stored: savedWith({ score: 1399 }) });
  const gauge = game.figure('speed');
  await expect(gauge).toHaveText(/^\D*7\D*$/);
  await game.press('p', 'ArrowDown');
  await expect(gauge).toHaveText(/^\D*8\D*$/);
  await expect(gauge).toHaveAccessibleName('Velocidade 8 de 11');
});

test('a tap on mute is no gesture, and with both volumes at zero it brings the sound back', async ({ game, page }) => {
  await game.open({ stored: { settings: { musicVolume: 0, effectsVolume: 0 } } });
  const mute = page.getByRole('button', { name: 'Silenciar' });
  const picture = await game.picture();
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
  await game.fingers.tap(mute);
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
  expect(await game.stored('settings')).toMatchObject({ musicVolume: 50, effectsVolume: 60 });
  expect(await game.picture()).toEqual(picture);
});

test('in forced colours the frame and the lightest piece stand out', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await game.open({ stored: savedWith({ kind: 'O', at: { row: 12, column: 4 } }) });
  await game.press('p');
  await expect(game.touchButton('left')).toBeVisible();
  const [board, frame] = [await boxOf(game.canvas), await boxOf(page.locator('.frame'))];
  const y = board.top + board.width * 1.255;
  const xs = [frame.left - 3, frame.left + 1, board.left + board.width * 0.05, board.left + board.width * 0.45];
  const [outside, edge, well, piece] = await colorsAt(
    page,
    xs.map((x) => [x, y]),
  );
  expect(contrast(outside, edge)).toBeGreaterThan(3);
  expect(contrast(well, piece)).toBeGreaterThan(3);
});

test('what changes survives a translator that swaps the text nodes', async ({ game, page }) => {
  const translate = () =>
    page.locator('body *').evaluateAll((elements) => {
      const texts = elements.flatMap((element) => [...element.childNodes]).filter((node) => node instanceof Text);
      for (const node of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.matches('script'))) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    });
  await game.open({ stored: savedWith({ score: 199 }) });
  await translate();
  await game.press('p');
  await translate();
  await game.press('ArrowDown');
  await expect(game.figure('score')).toHaveText('200');
  await expect(game.figure('speed')).toContainText('2');
  await game.openMenu('Ajustes');
  await expect(game.overlay).toContainText('200 pontos');
  await translate();
  await page.getByLabel('Tranquilo').check();
  await page.getByLabel('Volume da música').fill('20');
  await expect(game.dialog.getByText('a cada 10 linhas')).toBeVisible();
  await expect(game.dialog.getByText('20%')).toBeVisible();
});

test('R and Ctrl+Z are named only once a keyboard has been used', async ({ game, page }) => {
  await game.open({ stored: savedWith({ score: 120 }) });
  await game.overlayButton('Reiniciar').tap();
  const mentions = page.getByText(/Ctrl\+Z|\(R\)/).filter({ visible: true });
  await expect(game.notice).toContainText('120 pontos');
  await expect(mentions).toHaveCount(0);
  await game.press('ArrowLeft');
  await expect(mentions).toHaveText([/R.reiniciar.· Ctrl\+Z.desfazer/, '(R)', 'Ctrl+Z']);
});
