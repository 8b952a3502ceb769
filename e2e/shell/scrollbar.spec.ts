import { launchOptions } from '../../scripts/chromium.js';
import { atSizes, boxOf, PHONES } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

// A narrow window on a computer gets the phone's layout, with a scrollbar that `vw` counts as room.
test.use({
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--hide-scrollbars'] },
  hasTouch: false,
  isMobile: false,
});

test('the margins stay in view beside a scrollbar', async ({ game, page }) => {
  await game.open();
  await atSizes(page, PHONES, async (size) => {
    const room = await page.evaluate(() => document.documentElement.clientWidth);
    expect(room).toBeLessThan(size.width);
    const [left, right] = await Promise.all((await page.locator('bb-board .margin').all()).map(boxOf));
    size.expect(left.left).toBeGreaterThanOrEqual(0);
    size.expect(right.right).toBeLessThanOrEqual(room);
    size.expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(room);
  });
});
