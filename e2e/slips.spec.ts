import { fixture } from '../tests/support/fixtures.ts';
import { expect, test } from './support/test.ts';

// Stray presses, slow networks and small screens.

const { code } = JSON.parse(fixture('replays-v1.json'))[1];

test('a dialog that is slow to load opens once, over a paused game', async ({ game, page }) => {
  const held = [];
  await page.route('**/menus-*.js', (route) => held.push(route));
  await game.open();
  await game.press('p');
  for (const name of ['Ajustes', 'Ajustes', 'Continuar']) await game.overlayButton(name).click();
  await held[0].continue();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await game.press('Escape');
  await expect(game.overlayButton('Continuar')).toBeVisible();
});

test('if the rest of the game fails to load, it plays on and offers to try again', async ({ game, page }) => {
  await page.route('**/extras-*.js', (route) => route.abort(), { times: 1 });
  await page.goto(game.url);
  await game.press('Space', 'p');
  const score = await game.figure('score').textContent();
  await game.overlayButton('Atualizar').click();
  await game.started();
  await expect(game.figure('score')).toHaveText(score);
  expect(game.errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('the second half of a double click presses nothing that came up under it', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  const { x, y } = await game.dialog.getByLabel('Fechar').boundingBox();
  await page.mouse.click(x + 22, y + 22);
  await expect(page.locator('bb-settings')).toHaveCount(0);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  const mute = game.overlayButton('Silenciar');
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
  await page.mouse.click(x + 22, y + 22);
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
});

test('Enter does not restart again, and a press scrolls the board back', async ({ game, page }) => {
  await game.open();
  const restart = page.locator('bb-sidebar').getByRole('button', { name: 'Reiniciar' });
  await restart.click();
  await game.press('ArrowDown', 'Enter');
  await expect(game.figure('score')).toHaveText('1');

  await page.evaluate(
    () => new Promise((done) => [addEventListener('scroll', () => scrollY && done()), scrollTo(0, 200)]),
  );
  await game.press('ArrowLeft');
  await expect(game.canvas).toBeInViewport({ ratio: 1 });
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
  await game.open({ suffix: `#${code}` });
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

test('on the smallest screens a notice clears the board, and the fullest overlay fits', async ({ game, page }) => {
  const sizes = [
    [320, 568],
    [568, 320],
    [700, 520],
    [1280, 560],
  ].map(([width, height]) => ({ width, height }));
  await game.open({ stored: { history: '{"version":9}', game: '{"version":9}' } });
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  for (const size of sizes) {
    await page.setViewportSize(size);
    const [note, board] = [await game.notice.locator('p').boundingBox(), await game.canvas.boundingBox()];
    expect(note.y >= board.y + board.height || note.x >= board.x + board.width || note.x + note.width <= board.x).toBe(
      true,
    );
  }
  for (const reach of [() => game.press('Space', 'r', 'p'), () => game.press('p').then(() => game.lose())]) {
    await reach();
    for (const size of sizes) {
      await page.setViewportSize(size);
      for (const button of await game.overlay.getByRole('button').all())
        await expect(button).toBeInViewport({ ratio: 0.99 });
    }
  }
});
