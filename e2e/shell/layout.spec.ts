import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import {
  atSizes,
  boxOf,
  distance,
  LARGE,
  measure,
  ODD,
  PHONES,
  resize,
  SIDEWAYS,
  useWideFont,
} from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

const longGame = {
  game: savedGameOf(gameWith({ score: 128_880, lines: 148 })),
  records: { original: 888_888, calm: 0 },
};
const ARROWS = ['left', 'turn', 'right', 'softDrop'];
const BUTTONS = [...ARROWS, 'hardDrop', 'pause'];
const ESSENTIAL = ['board', 'score', 'record', 'lines', 'level', ...BUTTONS];

async function play(game, settings = {}) {
  await game.open({ stored: { ...longGame, settings } });
  await game.press('p', 'ArrowLeft');
}

/** All that play needs is in view, apart, and clear of the insets. Gives the boxes. */
async function expectInView(page, { width, height, expect }, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const boxes = await measure(page);
  const { title, restart, ...shown } = boxes;
  const names = Object.keys(shown);
  const isInside = (box) =>
    Math.min(box.left - left, box.top - top, width - right - box.right, height - bottom - box.bottom) > -0.1;
  // Lines of text may touch, because a font's box is taller than its letters.
  const overlap = (a, b) => distance(a, b) < 0 && Math.min(a.bottom - b.top, b.bottom - a.top) > 3;

  expect(ESSENTIAL.filter((name) => !shown[name])).toEqual([]);
  expect(names.filter((name) => !isInside(shown[name]))).toEqual([]);
  expect(names.flatMap((a) => names.filter((b) => a < b && overlap(shown[a], shown[b])).map((b) => [a, b]))).toEqual(
    [],
  );
  expect(shown.board.height / shown.board.width).toBeCloseTo(2, 2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  return boxes;
}

/** Also, the margins are there, and every button is large enough for a thumb. */
async function expectPlayable(page, size, insets) {
  const { expect } = size;
  const boxes = await expectInView(page, size, insets);
  const isSmall = (name) => Math.min(boxes[name].width, boxes[name].height) < 43.9;
  expect([...BUTTONS, 'mute'].filter(isSmall)).toEqual([]);
  expect(['preview', 'speed'].filter((name) => !boxes[name])).toEqual([]);
  // There is one next piece, beside the board.
  expect(await page.locator('main bb-preview').count()).toBe(1);
  expect(boxes.preview.left > boxes.board.right && boxes.preview.bottom < 0.6 * size.height).toBe(true);
  expect(distance(boxes.pause, boxes.hardDrop)).toBeGreaterThanOrEqual(12);
  expect(boxes.board.height / size.height).toBeGreaterThanOrEqual(size.height < 520 ? 0.85 : 0.65);
  return boxes;
}

test('everything is in view, with a sharp board @layouts', async ({ game, page }) => {
  await play(game);
  const { board } = await expectPlayable(page, { ...page.viewportSize(), expect });
  const ratio = await page.evaluate(() => devicePixelRatio);
  await expect(game.canvas).toHaveAttribute('width', String(Math.round(board.width * ratio)));
});

for (const buttonOrder of ['standard', 'thumbs', 'mirrored']) {
  test(`every size keeps the game and the ${buttonOrder} buttons in view`, async ({ game, page }) => {
    await play(game, { buttonOrder });
    const picture = await game.picture();
    await atSizes(page, ODD, (size) => expectInView(page, size));
    await atSizes(page, [...PHONES, ...SIDEWAYS, ...LARGE], (size) => expectPlayable(page, size));
    await expect.poll(() => game.picture()).toEqual(picture);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  });
}

test('the figures fit in a wide font too', async ({ game, page }) => {
  await play(game);
  await useWideFont(page);
  await atSizes(page, [...PHONES, ...SIDEWAYS, ...ODD], (size) => expectInView(page, size));
});

for (const record of [88_888, 8_888_888]) {
  test(`a score and a record of ${record} stay apart and in their card, in a wide font`, async ({ game, page }) => {
    await game.open({
      stored: { game: savedGameOf(gameWith({ score: record, lines: 888 })), records: { original: record, calm: 0 } },
    });
    await game.press('p');
    await useWideFont(page);
    await atSizes(page, [...PHONES, [280, 653], [640, 360], ...SIDEWAYS, ...LARGE, ...ODD], async ({ expect }) => {
      const [boxes, card] = [await measure(page), await boxOf(page.locator('bb-sidebar .figures'))];
      const isOutside = ({ left, right }) => left < card.left || right > card.right;
      expect(['score', 'record', 'lines', 'level', 'linhas'].filter((name) => isOutside(boxes[name]))).toEqual([]);
      const isBeside = (other) => Math.min(other.bottom - boxes.record.top, boxes.record.bottom - other.top) > 3;
      const neighbours = ['score', 'linhas', 'nível'].filter((name) => isBeside(boxes[name]));
      expect(neighbours.filter((name) => distance(boxes[name], boxes.record) < 2)).toEqual([]);
    });
  });
}

test('at 280 px the next piece has cells of 10 px or more', async ({ game, page }) => {
  await play(game);
  await resize(page, { width: 280, height: 653 });
  const { preview } = await expectInView(page, { width: 280, height: 653, expect });
  expect(Math.min(preview.width / 4, preview.height / 2)).toBeGreaterThanOrEqual(10);
});

test('a wide screen shows the name once, in a new game, the pause and the result', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open();
  const names = page.getByText('Blocos de Bolso').filter({ visible: true });
  await expect(names).toHaveCount(1);
  await game.press('p');
  await expect(game.overlayButton('Continuar')).toBeVisible();
  await expect(names).toHaveCount(1);
  await game.press('p');
  await game.lose();
  await expect(names).toHaveCount(1);
});

test('an upright phone gives the board most of its height, and the rest goes below in order', async ({
  game,
  page,
}) => {
  await play(game);
  await atSizes(page, PHONES, async ({ height, expect }) => {
    const boxes = await measure(page);
    const { board, score, left, hardDrop, title, restart } = boxes;
    expect(board.height / height).toBeGreaterThanOrEqual({ 727: 0.72, 640: 0.68 }[height] ?? 0.65);
    if (height >= 640) expect(left.height).toBeGreaterThanOrEqual(64);
    const isRising = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);
    expect(isRising([board.bottom, score.top, left.top, hardDrop.top, height, title.top, restart.top])).toBe(true);
    expect(isRising(ARROWS.map((name) => boxes[name].left))).toBe(true);
  });
});

test('no text in play is under 11 px', async ({ game, page }) => {
  await game.open();
  await atSizes(page, [...PHONES, ...SIDEWAYS, ...ODD], async ({ expect }) => {
    const sizes = await page.locator('main *').evaluateAll((elements) =>
      elements
        .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
        .filter((element) => element.getBoundingClientRect().height > 1)
        .map((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    );
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  });
});

test('a tablet has large buttons under both thumbs, away from "Reiniciar"', async ({ game, page }) => {
  await play(game);
  const tablets = LARGE.filter(([, height]) => height >= 720);
  await atSizes(page, tablets, async ({ width, expect }) => {
    const boxes = await measure(page);
    const buttons = [...ARROWS, 'hardDrop'].map((name) => boxes[name]);
    expect(Math.min(...buttons.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(80);
    expect(Math.min(...buttons.map((box) => distance(box, boxes.restart)))).toBeGreaterThan(100);
    expect(Math.min(...buttons.map((box) => box.left))).toBeLessThan(40);
    expect(Math.max(...buttons.map((box) => box.right))).toBeGreaterThan(width - 40);
  });
});

test('keeps clear of the notch and the home bar', async ({ game, page }) => {
  await game.open();
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34 }],
    [844, 390, { left: 47, right: 47, bottom: 21 }],
  ]) {
    await resize(page, { width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expectPlayable(page, { width, height, expect }, insets);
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

test('the pause and the result show the score and their main button at every size', async ({ game, page }) => {
  const expectShown = (score, button) =>
    atSizes(page, [PHONES[0], ...SIDEWAYS, ...LARGE, ...ODD], async ({ expect }) => {
      for (const part of [score, button]) await expect(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
    });
  await game.open({ stored: longGame });
  await expectShown(game.overlay.getByText('128.880'), game.overlayButton('Continuar'));
  await game.press('p');
  await game.lose();
  await expectShown(game.overlay.getByText(/^Pontuação: /), game.overlayButton('Jogar novamente'));
});

test('on a large screen, the pause and the result move nothing beside them', async ({ game, page }) => {
  const expectUnmoved = async (size, open) => {
    const boxes = await measure(page);
    await open();
    size.expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    const after = await measure(page);
    for (const name of ['board', 'hardDrop', 'preview']) size.expect(after[name]).toEqual(boxes[name]);
  };
  await play(game);
  await atSizes(page, LARGE, async (size) => {
    await expectUnmoved(size, () => game.press('p'));
    await game.press('p');
    await expectUnmoved(size, () => game.lose());
    await game.press('r');
  });
});

test('the fullest pause needs no scrolling on the smallest screens', async ({ game, page }) => {
  await play(game);
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await game.press('r', 'p');
  await expect(game.overlayButton('Desfazer reinício')).toContainText('128.880 pontos');
  await atSizes(page, [PHONES[0], SIDEWAYS[0], [700, 520]], async ({ expect }) => {
    expect(await game.overlay.locator('section').evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
  });
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1280, height: 720 } });

  test('all but the board stands in one column of 240 px, on its right', async ({ game, page }) => {
    await play(game);
    await atSizes(page, [[700, 520], ...LARGE.slice(1)], async (size) => {
      const { board, score, left, softDrop, restart } = await expectPlayable(page, size);
      size.expect(softDrop.right - left.left).toBeCloseTo(240, 0);
      size.expect(Math.min(score.left, left.left, restart.left)).toBeGreaterThan(board.right);
      size.expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    });
  });
});
