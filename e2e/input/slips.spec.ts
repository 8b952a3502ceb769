import { gameWith, matchOf } from '../../tests/support/games.ts';
import { samplesAlong } from '../../tests/support/thumb/legs.ts';
import { pointOf } from '../support/fingers.ts';
import { PAD, SimulatedPad } from '../support/pad.ts';
import { expect, test } from '../support/test.ts';

/** A T near the top, in column 3, that has a second before it falls. */
async function start(game, state = {}) {
  const match = matchOf(gameWith({ pace: 'calm', deadline: 1000, at: { row: 1 }, ...state }));
  await game.open({ stored: { game: match, settings: { motion: 'reduced', muted: true } } });
  await game.press('p');
}

/** Follows legs of [across, down, milliseconds] with real touches, and lifts. */
async function stroke(game, from, legs, hertz = 40) {
  const { x, y } = await pointOf(from);
  const { moves, lift } = samplesAlong(legs, hertz);
  let time = 0;
  await game.fingers.down({ x, y });
  for (const sample of [...moves, lift]) {
    await game.tick(Math.round(sample.time) - time);
    time = Math.round(sample.time);
    if (sample !== lift) await game.fingers.move({ x: x + sample.x, y: y + sample.y });
  }
  await game.fingers.up();
}

async function boardOf(game) {
  const { x, y, width } = await game.canvas.boundingBox();
  return { cell: width / 10, high: { x: x + width / 2, y: y + 120 }, margin: { x: x - 12, y: y + 300 } };
}

/** Pausing saves the game. */
async function saved(game) {
  await game.press('p');
  const stored = await game.stored('game');
  await game.press('p');
  return stored.game;
}

const isPaused = (game) => expect(game.overlayButton('Continuar')).toBeVisible();

test('crooked strokes are read as meant, from the board and from its margins', async ({ game, page }) => {
  await start(game);
  const { cell, high, margin } = await boardOf(game);
  const settle = [8, 10, 15];
  await stroke(game, margin, [settle, [4 * cell - 8, 3 * cell, 65]]);
  await stroke(game, margin, [[14, 5, 60]]);
  expect(await saved(game)).toMatchObject({ pieces: 0, piece: { column: 7, turns: 1 } });

  const mute = page.locator('bb-board').getByRole('button');
  const wasPressed = await mute.getAttribute('aria-pressed');
  await stroke(game, mute, [[-cell, 0, 100]]);
  await expect(mute).toHaveAttribute('aria-pressed', wasPressed);
  await mute.tap();
  await expect(mute).not.toHaveAttribute('aria-pressed', wasPressed);

  const [left, flick, hook, linger] = [
    [-3 * cell, 0, 150],
    [10, 150, 80],
    [20, 4, 25],
    [0, 0, 50],
  ];
  await stroke(game, high, [left, flick, hook, linger], 0);
  expect((await saved(game)).board.slice(-3)).toEqual(['....T.....', '....TT....', '....T.....']);
});

test('two fingers that drag together past the wall and back leave the piece one column over', async ({ game }) => {
  await start(game);
  const { cell, high } = await boardOf(game);
  const at = (id, columns) => ({ x: high.x + 30 + columns * cell, y: high.y + 70 * id });
  for (const id of [0, 1]) await game.fingers.down(at(id, 0), id);
  for (const columns of [-2, -4, -6, -4, -1]) {
    await game.tick(60);
    for (const id of [0, 1]) await game.fingers.move(at(id, columns), id);
  }
  for (const id of [0, 1]) await game.fingers.up(id);
  expect((await saved(game)).piece).toMatchObject({ column: 2, turns: 0 });
});

test('after a game is lost by a flick, steady tapping shows the result and then starts another', async ({ game }) => {
  await start(game, { stack: '.TTTTTTTT. '.repeat(18), at: {}, deadline: 500, score: 40 });
  const again = game.overlayButton('Jogar novamente');
  await game.page.evaluate(() => addEventListener('touchmove', (event) => (window.flung ||= !event.defaultPrevented)));
  await stroke(game, (await boardOf(game)).high, [[0, 200, 75]]);
  expect(await game.page.evaluate(() => window.flung)).toBe(false);

  const point = await pointOf(again);
  for (let tap = 0; tap < 4; tap++) {
    await game.tick(350);
    await game.fingers.tap(point);
  }
  await expect(again).toBeVisible();
  await game.tick(350);
  await game.fingers.tap(point);
  await expect(game.figure('score')).toHaveText('0');
});

test('the game pauses when the page is scrolled or the phone is turned', async ({ game, page }) => {
  await start(game);
  await stroke(game, game.figure('score'), [[0, -150, 150]]);
  await isPaused(game);
  await game.press('p');
  await expect(game.overlayButton('Continuar')).toBeHidden();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
  await isPaused(game);
});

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

test('a restart is undone by Ctrl+Z, by Space on its button, and after losing the new game', async ({ game }) => {
  await start(game, { score: 120 });
  const undo = game.notice.getByRole('button', { name: 'Desfazer' });
  const ways = [() => game.press('Control+z'), () => undo.press('Space'), () => game.lose().then(ways[0])];
  for (const way of ways) {
    await game.press('r');
    await way();
    await isPaused(game);
    expect((await game.stored('game')).game).toMatchObject({ score: 120, pieces: 0 });
  }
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
