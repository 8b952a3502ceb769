import { gameWith, matchOf } from '../../tests/support/games.ts';
import { BUTTON_NAMES } from '../support/game-page.ts';
import { expect, test } from '../support/test.ts';

const longGame = {
  game: matchOf(gameWith({ score: 128_880, lines: 148 })),
  records: { original: 888_888, calm: 0 },
};

/** All that play needs is in view, apart, large enough, and clear of the insets. */
async function expectPlayable(game, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const { page } = game;
  const { width, height } = page.viewportSize();
  const buttons = [
    ...Object.keys(BUTTON_NAMES).map((action) => game.touchButton(action)),
    page.getByLabel('Silenciar'),
  ];
  const figures = ['score', 'record', 'lines', 'level'].map((name) => game.figure(name));
  const boxes = await Promise.all(
    [...buttons, game.canvas, page.locator('bb-preview'), ...figures].map((part) => part.boundingBox()),
  );

  for (const [index, box] of boxes.entries()) {
    expect(Math.min(box.x - left, box.y - top)).toBeGreaterThanOrEqual(0);
    expect(Math.min(width - right - box.x - box.width, height - bottom - box.y - box.height)).toBeGreaterThan(-0.1);
    const overlaps = (other) =>
      box.x < other.x + other.width &&
      other.x < box.x + box.width &&
      box.y < other.y + other.height &&
      other.y < box.y + box.height;
    expect(boxes.filter(overlaps)).toEqual([box]);
    if (index < buttons.length) expect(Math.min(box.width, box.height)).toBeGreaterThan(43.9);
  }
  const board = boxes[buttons.length];
  expect(board.height / board.width).toBeCloseTo(2, 2);
  expect(board.height / height).toBeGreaterThanOrEqual(height < 520 ? 0.85 : 0.65);
  expect(await page.locator('bb-sidebar dl').evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

test('everything is in view, with a sharp board @layouts', async ({ game, page }) => {
  await game.open({ stored: longGame });
  await game.press('p');
  await expectPlayable(game);
  const { width } = await game.canvas.boundingBox();
  await expect(game.canvas).toHaveAttribute(
    'width',
    String(Math.round(width * (await page.evaluate(() => devicePixelRatio)))),
  );
});

for (const buttonOrder of ['standard', 'thumbs', 'mirrored']) {
  test(`every size keeps the game and the ${buttonOrder} buttons in view`, async ({ game, page }) => {
    await game.open({ stored: { ...longGame, settings: { buttonOrder } } });
    await game.press('p', 'ArrowLeft');
    const picture = await game.picture();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [412, 915],
      [768, 1024],
      [1024, 600],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await test.step(`${width}×${height}`, () => expectPlayable(game));
      await expect.poll(() => game.picture()).toEqual(picture);
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  });
}

test('keeps clear of the notch and the home bar', async ({ game, page }) => {
  await game.open();
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34 }],
    [844, 390, { left: 47, right: 47, bottom: 21 }],
  ]) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expectPlayable(game, insets);
  }
});

test('follows a pixel ratio that changes mid-game, up to 3', async ({ game, page }) => {
  await game.open();
  const picture = await game.picture();
  const { width } = await game.canvas.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const [ratio, used] of [
    [1, 1],
    [2.625, 2.625],
    [4, 3],
  ]) {
    // Emulation tells a page of a new ratio only along with a new size. The board's size ignores this width.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 360 + Math.ceil(ratio),
      height: 640,
      deviceScaleFactor: ratio,
      mobile: true,
    });
    await expect(game.canvas).toHaveAttribute('width', String(Math.round(width * used)));
    expect(await game.picture()).toEqual(picture);
  }
});

test('with gestures only, the board grows and pause stays in reach', async ({ game, page }) => {
  await game.open();
  const before = await game.canvas.boundingBox();
  await game.openMenu('Ajustes');
  await page.getByLabel('Só gestos').check();
  await game.press('Escape');
  await game.overlayButton('Continuar').click();
  expect((await game.canvas.boundingBox()).height).toBeGreaterThan(before.height + 50);
  await expect(game.touchButton('left')).toBeHidden();
  await expect(game.touchButton('pause')).toBeInViewport({ ratio: 1 });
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
