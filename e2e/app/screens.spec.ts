import { fixture, storedByVersion1 } from '../../tests/support/fixtures.ts';
import { pointOf } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';

const { code } = JSON.parse(fixture('replays-v1.json'))[1];

test('the second half of a double click presses nothing that came up under it', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  const { x, y } = await game.dialog.getByLabel('Fechar').boundingBox();
  await page.mouse.click(x + 22, y + 22);
  await expect(page.locator('bb-settings')).toHaveCount(0);
  await page.evaluate(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => window.clicks)).toBeUndefined();
  await page.mouse.click(x + 22, y + 22);
  expect(await page.evaluate(() => window.clicks)).toBe(1);
});

test('arrows move through the overlay, and Space resumes after a click on nothing', async ({ game, page }) => {
  await game.open();
  await game.press('p', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(game.overlayButton('Estatísticas')).toBeFocused();
  await page.mouse.click(20, 20);
  await game.press('Space');
  await expect(game.overlayButton('Continuar')).toBeHidden();
  await expect(game.figure('score')).toHaveText('0');
});

test('a replay pauses with Space after a click, and under a message; held Enter only leaves it', async ({
  game,
  page,
}) => {
  await game.open();
  await game.press('Space');
  await page.goto(`${game.url}#${code}`);
  await page.getByLabel('Velocidade: 1×').click();
  await game.press('Space');
  await page.getByLabel('Reproduzir').click();
  await page.goto(`${game.url}#replay=1`);
  await expect(game.dialog).toContainText('incompleto');
  await game.press('Escape');
  await expect(page.getByLabel('Reproduzir')).toBeVisible();

  await page.getByRole('button', { name: 'Voltar ao meu jogo' }).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await expect(game.overlayButton('Continuar')).toBeFocused();
});

test('Back pauses, each time', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        window.watcher = this;
      }
    };
  });
  await game.open();
  for (let time = 0; time < 2; time++) {
    await page.evaluate(() => window.watcher.requestClose());
    await game.overlayButton('Continuar').click();
  }
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
});

for (const [way, goBack] of Object.entries({
  Esc: (game) => game.press('Escape'),
  "the browser's Back": (game) => game.page.evaluate(() => history.back()),
})) {
  test(`${way} closes one screen at a time, and each gets its focus back`, async ({ game, page }) => {
    await game.open({ stored: storedByVersion1() });
    await game.openMenu('Estatísticas');
    const watch = page.getByRole('button', { name: /^Rever/ }).last();
    await watch.click();
    await expect(page.getByLabel('Pausar o replay')).toBeFocused();
    await expect(game.dialog).toBeHidden();

    await goBack(game);
    await expect(watch).toBeFocused();
    await expect(watch).toBeInViewport();
    await goBack(game);
    await expect(game.overlayButton('Estatísticas')).toBeFocused();
    // Nothing is left in the history for Back to stumble on.
    await expect.poll(() => page.evaluate(() => history.state.screens)).toBe(0);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });
}

test('a replay that comes back after a reload leaves nothing for Back to stumble on', async ({ game, page }) => {
  await game.open({ stored: storedByVersion1() });
  await game.openMenu('Estatísticas');
  await page
    .getByRole('button', { name: /^Rever/ })
    .last()
    .click();
  await expect(page.getByLabel('Pausar o replay')).toBeVisible();
  await game.reload();
  await expect(page.getByLabel('Reproduzir')).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state.screens)).toBe(2);

  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Estatísticas' })).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a double tap is one action, but a later tap, or one elsewhere, acts at once', async ({ game, page }) => {
  await game.open({ stored: { settings: { motion: 'reduced', ghost: false } } });
  const spawned = await game.picture();
  async function tapTwice(target, { wait = 100, down = 0 } = {}) {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await pointOf(target);
    await game.fingers.tap({ x, y });
    await game.tick(wait);
    await game.fingers.tap({ x: x + 5, y: y + down });
    await game.tick(351);
  }

  await game.openMenu('Ajustes');
  await tapTwice(page.getByRole('button', { name: 'Restaurar padrões' }));
  await expect(page.getByLabel('Sombra da peça')).toBeChecked();
  await page.getByText('Teclas', { exact: true }).click();
  await tapTwice(page.getByLabel('Tirar Z de Girar'));
  expect((await game.stored('settings')).keys.turn).toEqual(['ArrowUp', 'KeyX', 'KeyW']);

  const turns = async () => (await game.press('p').then(() => game.stored('game'))).game.piece.turns;
  await game.press('Escape');
  await tapTwice(game.overlayButton('Continuar'));
  expect([await game.picture(), await turns()]).toEqual([spawned, 0]);
  await tapTwice(game.overlayButton('Continuar'), { wait: 351 });
  expect(await turns()).toBe(1);
  await tapTwice(game.overlayButton('Continuar'), { wait: 0, down: -60 });
  expect(await turns()).toBe(2);
});
