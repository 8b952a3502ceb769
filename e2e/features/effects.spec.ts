import { play } from '../../tests/support/games.ts';
import { bitmapOf, cellPixels, FOUR_LINES, luminance, openSaved, runningAnimations } from '../support/looks.ts';
import { expect, test } from '../support/test.ts';

/** Counts the frame callbacks and timers that run from now on. */
async function countWakeUps(page) {
  await page.evaluate(() => {
    window.wakeUps = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout']) {
      const schedule = window[name];
      window[name] = (callback, ...rest) =>
        schedule(
          (time) => {
            window.wakeUps++;
            callback(time);
          },
          ...rest,
        );
    }
  });
  return () => page.evaluate(() => window.wakeUps);
}

/** The board as it is painted afresh under reduced motion: grid, blocks and ghost. */
async function plainBitmap(game) {
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(game.page.locator('bb-scenery')).not.toHaveAttribute('moving');
  await game.setHidden(false);
  return bitmapOf(game.canvas);
}

for (const [name, interrupt, score] of [
  ['pausing', (game) => game.press('p'), '832'],
  ['hiding the page', (game) => game.setHidden(true), '832'],
  ['restarting', (game) => game.press('r'), '0'],
]) {
  test(`${name} in the middle of a line clear leaves nothing behind`, async ({ game, page }) => {
    await openSaved(game, { ...FOUR_LINES, lines: 8 }, { theme: 'voxel' });
    const wakeUps = await countWakeUps(page);
    await game.press('p', 'Space');
    await game.tick(400);
    await expect(page.locator('bb-celebration')).toContainText('Quatro linhas!');
    expect(await wakeUps()).toBeGreaterThan(3);

    await interrupt(game);
    await expect(page.locator('bb-celebration p')).toHaveCount(0);
    await expect(page.locator('bb-scenery [data-scenery]')).toHaveCount(1);
    expect((await bitmapOf(game.canvas)) === (await plainBitmap(game))).toBe(true);
    await expect(game.figure('score')).toHaveText(score);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    if (name === 'restarting') await game.press('p');
    await game.tick(1000);
    const settled = await wakeUps();
    await game.tick(5000);
    expect(await wakeUps()).toBe(settled);
    expect(await runningAnimations(page)).toBe(0);

    await game.press('p', 'ArrowDown');
    await expect(game.figure('score')).toHaveText(String(Number(score) + 1));
  });
}

for (const motion of ['full', 'reduced']) {
  test(`with ${motion} motion, the same commands give the same game and the same words`, async ({ game, page }) => {
    await openSaved(game, { ...FOUR_LINES, lines: 8 }, { theme: 'voxel', motion }, { recordToBeat: 500 });
    const saved = (await game.stored('game')).game;
    await game.press('p', 'Space');
    const justCleared = await bitmapOf(game.canvas);
    await game.tick(100);
    expect((await bitmapOf(game.canvas)) === justCleared).toBe(motion === 'reduced');
    await game.tick(300);
    await expect(page.locator('bb-celebration p')).toHaveText([
      '+800',
      'Novo recorde!',
      'Quatro linhas!',
      'Caverna',
      'Nível 2: linhas ×2',
      'Velocidade 5',
    ]);
    expect((await runningAnimations(page)) === 0).toBe(motion === 'reduced');

    await game.press('ArrowLeft', 'ArrowUp', 'Space');
    await game.tick(1500);
    await expect(page.locator('bb-celebration p')).toHaveCount(0);
    await game.press('p');
    expect((await game.stored('game')).game).toEqual(
      play(saved, 'hardDrop', 400 - 300, 'left', 'turn', 'hardDrop', 1500),
    );
  });
}

for (const theme of ['soft', 'candy', 'voxel']) {
  test(`in ${theme}, painting only what changed gives the picture that painting all would`, async ({ game }) => {
    const stack = `S......... ${'SS....T... '.repeat(5)} ${FOUR_LINES.stack}`;
    await openSaved(game, { ...FOUR_LINES, stack }, theme === 'soft' ? {} : { theme });
    const misses = [];
    /** Coming back into view paints the whole board afresh, so each part is first left to play for `ms`. */
    async function compare(name, ms) {
      await game.tick(ms);
      const differing = await game.canvas.evaluate((canvas) => {
        const pixels = () => {
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
          // On black, because a pixel that is all but transparent has no meaningful colour.
          copy.fillRect(0, 0, canvas.width, canvas.height);
          copy.drawImage(canvas, 0, 0);
          return copy.getImageData(0, 0, canvas.width, canvas.height).data;
        };
        const before = pixels();
        document.dispatchEvent(new Event('visibilitychange'));
        return pixels().filter((value, at) => Math.abs(value - before[at]) > 32).length;
      });
      if (differing > 0) misses.push(`${name}: ${differing}`);
    }

    await game.press('p');
    await game.tick(16 - ((await game.page.evaluate(() => performance.now())) % 16));
    await game.press('Space');
    for (let frame = 2; frame <= 30; frame += 2) await compare(`frame ${frame} of a clear`, 32);
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Space', 'ArrowRight', 'Space', 'ArrowUp']) {
      await game.press(key);
      for (const ms of [0, 48, 64]) await compare(`${key} after ${ms}`, ms);
    }
    for (let row = 0; row < 18; row++) await game.press('ArrowDown');
    for (const ms of [0, 112, 112, 400]) await compare(`resting, after ${ms}`, ms);
    expect(misses).toEqual([]);
  });
}

for (const theme of ['soft', 'candy', 'voxel']) {
  test(`in ${theme}, the falling piece has a white rim that the same blocks in the stack lack`, async ({ game }) => {
    await openSaved(game, { stack: 'OO........ OO........', kind: 'O', at: { row: 10 } }, { theme });
    const whitePixels = (pixels) => pixels.filter((pixel) => luminance(pixel) > 0.95).length;
    const [overPiece, overStack] = await cellPixels(game, [
      { row: 9, column: 4 },
      { row: 17, column: 0 },
    ]);
    expect(whitePixels(overPiece) / overPiece.length).toBeGreaterThan(0.03);
    expect(whitePixels(overStack)).toBe(0);
  });
}

test('a refused turn shakes the piece, and leaves no trace', async ({ game }) => {
  await openSaved(game, { kind: 'I', at: { row: 18 }, deadline: 500 });
  await game.press('p');
  const picture = await bitmapOf(game.canvas);
  await game.press('ArrowUp');
  expect(await bitmapOf(game.canvas)).not.toBe(picture);
  await game.tick(100);
  await game.press('p');
  expect(await bitmapOf(game.canvas)).toBe(picture);
});

test('a piece falls in front of a celebration', async ({ game, page }) => {
  await openSaved(game, { ...FOUR_LINES, pieces: 9 }, { motion: 'reduced' }, { recordToBeat: 500 });
  await game.press('p', 'Space', ...Array(4).fill('ArrowDown'));
  const { row, column } = await game.position();
  const board = await game.canvas.boundingBox();
  const cell = board.width / 10;
  const shoot = (down) =>
    page.screenshot({
      clip: {
        x: board.x + (column + 0.2) * cell,
        y: board.y + (row + down + 0.2) * cell,
        width: 0.6 * cell,
        height: 0.6 * cell,
      },
    });

  const [block, beside] = [await shoot(0), await shoot(-1)];
  await page.locator('bb-celebration').evaluate((celebration) => celebration.remove());
  expect(block.equals(await shoot(0))).toBe(true);
  expect(beside.equals(await shoot(-1))).toBe(false);
});

test('the frame warns of danger, and then asks for no frames while it lasts', async ({ game, page }) => {
  const tower = { stack: 'J......... '.repeat(11), kind: 'I', at: { turns: 1, column: -2 } };
  await openSaved(game, tower);
  const ring = page.locator('bb-danger[shape=ring]');
  await expect(ring).toBeHidden();
  await game.press('p', 'Space');
  await expect(ring).toBeVisible();

  await game.tick(400);
  await expect.poll(() => ring.evaluate((element) => element.getAnimations().length)).toBe(0);
  const wakeUps = await countWakeUps(page);
  await game.tick(2000);
  // The piece falls four rows.
  expect(await wakeUps()).toBeLessThanOrEqual(4);
  await expect(ring).toBeVisible();
  await game.press('r');
  await expect(ring).toBeHidden();
});

test('the piece that did not fit is shown at the spawn, until the next game', async ({ game, page }) => {
  await openSaved(game, { stack: '....JJ.... '.repeat(18), kind: 'O' }, { motion: 'reduced' });
  const piece = page.locator('bb-misfit canvas');
  await expect(piece).toHaveCount(0);
  await game.press('p', 'Space');
  const [box, board] = [await piece.boundingBox(), await game.canvas.boundingBox()];
  const cell = board.width / 10;
  expect((box.x - board.x) / cell).toBeCloseTo(2.5, 1);
  expect((box.y - board.y) / cell).toBeCloseTo(-0.5, 1);
  // The I lies in the second row, and meets the O in its two middle cells.
  const colors = await piece.evaluate((canvas) =>
    [1, 2, 3, 4].map((column) =>
      canvas
        .getContext('2d')
        .getImageData(80 * column, 186, 1, 1)
        .data.join(),
    ),
  );
  expect(colors).toEqual(['76,169,255,255', '224,36,60,255', '224,36,60,255', '76,169,255,255']);

  await game.tick(500);
  await game.press('r');
  await expect(page.locator('bb-misfit')).toBeHidden();
});

for (const motion of ['full', 'reduced']) {
  test(`with ${motion} motion, the result leaves most of the board in view for a second @layouts`, async ({ game }) => {
    await openSaved(game, { stack: '....JJ.... '.repeat(18), kind: 'O' }, { motion });
    await game.press('p', 'Space');
    const board = await game.canvas.boundingBox();
    const result = game.overlay.getByRole('region', { name: 'Fim de jogo' });
    const rowsInViewAt = async (ms) => {
      const top = await result.evaluate((element, time) => {
        // Starts the entrance again, since it runs in real time and may be over.
        element.classList.remove('arriving');
        element.getAnimations();
        element.classList.add('arriving');
        const [entrance] = element.getAnimations();
        entrance.currentTime = time;
        return element.getBoundingClientRect().top;
      }, ms);
      return (20 * (top - board.y)) / board.height;
    };
    await expect(result).toContainClass('arriving');
    for (const ms of [100, 500, 1100]) expect(await rowsInViewAt(ms), `at ${ms} ms`).toBeGreaterThan(13);
    expect(await rowsInViewAt(500)).toBeLessThan(await rowsInViewAt(100));
    expect(await rowsInViewAt(1500)).toBeLessThan(0);
  });
}
