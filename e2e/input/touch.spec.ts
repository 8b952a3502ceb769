import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { pointOf } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';

/** A T at its spawn, falling slowly. */
async function start(game, settings = {}) {
  const slow = gameWith({ pace: 'calm', deadline: 1000 });
  await game.open({ stored: { game: savedGameOf(slow), settings: { motion: 'reduced', muted: true, ...settings } } });
  await game.overlayButton('Continuar').tap();
}

/** Drags from high on the board in even steps, and leaves the finger down. */
async function drag(game, { across = 0, down = 0, ms, steps = 5 }) {
  const { x, y, width } = await game.canvas.boundingBox();
  const from = { x: x + width / 2, y: y + 130 };
  await game.fingers.down(from);
  for (let step = 1; step <= steps; step++) {
    await game.tick(ms / steps);
    await game.fingers.move({ x: from.x + (across * step) / steps, y: from.y + (down * step) / steps });
  }
}

const cellOf = async (game) => (await game.canvas.boundingBox()).width / 10;
const topOf = async (game) => (await game.picture()).slice(0, 3);
const piecesIn = async (game) => (await game.stored('game')).game.pieces;

test.describe('buttons', () => {
  test('act on press, and two thumbs act at once', async ({ game }) => {
    await start(game);
    await game.fingers.down(game.touchButton('left'), 0);
    expect((await game.position()).column).toBe(2);
    await game.fingers.tap(game.touchButton('turn'), 1);
    await expect(game.touchButton('left')).toHaveClass(/pressed/);
    await game.tick(170);
    expect(await topOf(game)).toEqual(['..T.......', '..TT......', '..T.......']);
  });

  test('let a thumb slide from left to right without turning, and let go on a cancel', async ({ game }) => {
    await start(game);
    await game.fingers.down(game.touchButton('left'));
    await game.fingers.move(game.touchButton('turn'));
    await game.fingers.move(game.touchButton('right'));
    await expect(game.touchButton('right')).toHaveClass(/pressed/);
    await game.tick(170);
    await game.fingers.cancel();
    await game.tick(400);
    expect(await topOf(game)).toEqual(['.....T....', '....TTT...', '..........']);
  });

  test('act once for a mouse, a key or a screen reader', async ({ game }) => {
    await start(game);
    await game.touchButton('softDrop').click();
    await game.touchButton('softDrop').press('Enter');
    await game.touchButton('softDrop').tap();
    await game.touchButton('softDrop').evaluate((button) => button.click());
    await expect(game.figure('score')).toHaveText('4');
  });

  test('and the gaps between them give the browser no zoom, scroll or selection', async ({ game, page }) => {
    await start(game);
    const { x, y, width } = await game.touchButton('left').boundingBox();
    for (const point of [
      { x: x + width + 3, y: y + 20 },
      await pointOf(game.touchButton('turn')),
      await pointOf(game.canvas),
    ]) {
      await game.fingers.tap(point);
      await game.fingers.tap(point);
      await game.fingers.down(point);
      for (const up of [30, 60, 90]) await game.fingers.move({ x: point.x, y: point.y - up });
      await game.fingers.up();
    }
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([1, 0, '']);
  });
});

test.describe('gestures', () => {
  test('a sloppy drag follows the finger while another finger taps to turn', async ({ game }) => {
    await start(game);
    await drag(game, { across: 3 * (await cellOf(game)), down: 35, ms: 300 });
    await game.fingers.tap(game.canvas, 1);
    await game.fingers.up();
    expect(await topOf(game)).toEqual(['.......T..', '.......TT.', '.......T..']);
  });

  test('sensitivity shortens the step', async ({ game }) => {
    await start(game, { sensitivity: 200 });
    await drag(game, { across: -(await cellOf(game)), ms: 200 });
    await expect.poll(() => game.position()).toEqual({ row: 0, column: 1 });
  });

  test('a slow drag down keeps its column, drops nothing, and ends with its piece', async ({ game }) => {
    await start(game);
    await drag(game, { across: 25, down: 250, ms: 1500, steps: 10 });
    await expect.poll(async () => (await game.position()).row).toBeGreaterThan(10);
    expect([(await game.position()).column, await piecesIn(game)]).toEqual([3, 0]);

    while ((await piecesIn(game)) === 0) await game.tick(500);
    await game.tick(200);
    const next = await topOf(game);
    await game.fingers.move({ x: 100, y: 630 });
    await game.fingers.up();
    expect([await topOf(game), await piecesIn(game)]).toEqual([next, 1]);
  });

  for (const [name, swipe, pieces] of [
    ['a fast flick drops', { across: 15, down: 120, ms: 80 }, 1],
    ['a slow flick does not drop', { down: 120, ms: 400 }, 0],
    ['a swipe up does not drop', { down: -120, ms: 80 }, 0],
  ]) {
    test(name, async ({ game }) => {
      await start(game);
      await drag(game, swipe);
      await game.fingers.up();
      expect(await piecesIn(game)).toBe(pieces);
    });
  }

  test('turn back on the left half, once “Girar para os dois lados” is on', async ({ game, page }) => {
    await start(game);
    const { x, y, width } = await game.canvas.boundingBox();
    const tapAt = (share) => game.fingers.tap({ x: x + share * width, y: y + 250 });
    await tapAt(0.45);
    expect(await topOf(game)).toEqual(['....T.....', '....TT....', '....T.....']);

    await game.openMenu('Ajustes');
    await page.getByLabel('Girar para os dois lados').check();
    await game.press('Escape', 'p');
    await tapAt(0.45);
    await tapAt(-0.05);
    await expect.poll(() => topOf(game)).toEqual(['....T.....', '...TT.....', '....T.....']);
    await tapAt(0.55);
    await expect.poll(() => topOf(game)).toEqual(['....T.....', '...TTT....', '..........']);
  });

  test('are off with buttons only', async ({ game }) => {
    await start(game, { touch: 'buttons' });
    await game.fingers.tap(game.canvas);
    expect(await topOf(game)).toEqual(['....T.....', '...TTT....', '..........']);
  });

  test('are taught once, by a hint that lets them through', async ({ game, page }) => {
    await start(game);
    const hint = page.getByRole('list', { name: 'Gestos' });
    await game.fingers.tap(hint);
    await expect(hint).toBeHidden();
    expect(await topOf(game)).toEqual(['....T.....', '....TT....', '....T.....']);
    await game.reload();
    await game.overlayButton('Continuar').tap();
    await expect(hint).toBeHidden();
  });
});

for (const [vibration, patterns] of [
  ['light', [[12]]],
  ['off', []],
]) {
  test(`vibration set to ${vibration}`, async ({ game, page }) => {
    await page.addInitScript(() => {
      window.patterns = [];
      navigator.vibrate = (pattern) => window.patterns.push(pattern);
    });
    await start(game, { vibration });
    await game.fingers.tap(game.touchButton('hardDrop'));
    expect(await page.evaluate(() => window.patterns)).toEqual(patterns);
  });
}
