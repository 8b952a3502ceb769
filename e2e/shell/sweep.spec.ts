import { launchOptions } from '../../scripts/chromium.js';
import { atSizes, distance } from '../support/layout.ts';
import { test } from '../support/test.ts';

// Both sides of every edge between layouts, and common screens. Upright ones come first, since each turn pauses.
const WIDTHS = [240, 300, 320, 375, 540, 699, 700, 799, 800, 962, 1024, 1366];
const HEIGHTS = [320, 480, 519, 520, 553, 601, 768, 1024];
const SIZES = WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height])).sort(
  ([width, height], [otherWidth, otherHeight]) => Number(width > height) - Number(otherWidth > otherHeight),
);

/** The boxes of the board, “Reiniciar” and the touch buttons, and whether each one's label fits. */
function measurePlay(page) {
  return page.locator('.well canvas, bb-sidebar .actions button:last-child, [data-action]').evaluateAll((parts) =>
    parts.map((part) => ({
      ...part.getBoundingClientRect().toJSON(),
      name: part.dataset.action ?? part.localName,
      spills: part.scrollWidth > part.clientWidth + 1,
    })),
  );
}

// A browser's least font size enlarges even the text that is set in pixels.
const { args = [], ...options } = launchOptions();
test.use({ launchOptions: { ...options, args: [...args, '--blink-settings=minimumFontSize=16'] } });

for (const textSize of ['100%', '200%']) {
  test(`at every size, with text at ${textSize}, the buttons are in view, large, and far from “Reiniciar”`, async ({
    game,
    page,
  }) => {
    await game.open();
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), textSize);
    await game.press('ArrowLeft');
    await atSizes(page, SIZES, async ({ width, height, expect }) => {
      const [board, restart, ...buttons] = await measurePlay(page);
      const failing = (boxes, isWrong) => boxes.filter(isWrong).map(({ name }) => name);
      const isTiny = (width < 300 && width <= height) || (width < 540 && height < 520 && width > height);
      expect({
        outside: failing(
          [board, ...buttons],
          (box) => Math.min(box.left, box.top, width - box.right, height - box.bottom) < -0.1,
        ),
        nearRestart: failing(buttons, (box) => restart.width > 0 && distance(box, restart) < 24),
        small: failing(buttons, (box) => !isTiny && Math.min(box.width, box.height) < 43.9),
        spilling: failing(buttons, ({ spills }) => spills),
      }).toEqual({ outside: [], nearRestart: [], small: [], spilling: [] });
    });
  });
}

test('a 7-inch tablet has its buttons in the lower corners', async ({ game, page }) => {
  await game.open();
  await atSizes(
    page,
    [
      [1024, 600],
      [962, 601],
      [853, 533],
    ],
    async ({ width, expect }) => {
      const [, , left, turn] = await measurePlay(page);
      expect([left.left < 40, turn.right > width - 40]).toEqual([true, true]);
    },
  );
});
