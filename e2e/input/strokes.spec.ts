import { pointOf } from '../support/fingers.ts';
import { boardOf, isPaused, saved, start, stroke } from '../support/slow-game.ts';
import { expect, test } from '../support/test.ts';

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

for (const [width, height] of [
  [320, 568],
  [640, 360],
  [568, 320],
]) {
  test(`at ${width}×${height} a drag of one cell moves, whether the finger then lifts or flicks`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await start(game);
    const { cell, high } = await boardOf(game);
    await stroke(game, high, [[cell, 0, 160]]);
    await stroke(game, high, [
      [cell, 0, 150],
      [0, 120, 70],
    ]);
    expect((await saved(game)).board.slice(-2)).toEqual(['......T...', '.....TTT..']);
  });
}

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

  // The result slides in, in real time.
  await game.overlay.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().map((entrance) => entrance.finish()));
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
