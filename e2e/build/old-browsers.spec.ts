import { OLDEST_BROWSERS } from '../../scripts/build/oldest-browsers.ts';
import { tooNewInBuild } from '../../scripts/compat/build.ts';
import { isOptional } from '../../scripts/compat/optional.ts';
import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { atSizes, boxOf, distance, LARGE, measure, ODD, PHONES, SIDEWAYS, useWideFont } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

test('the build needs nothing that the oldest browsers lack', () => {
  const advice = 'Do without these, put them in @supports, or list them in scripts/compat/optional.ts';
  expect(
    tooNewInBuild('dist').filter((feature) => !isOptional(feature)),
    advice,
  ).toEqual([]);
});

for (const feature of ['CanvasRenderingContext2D.prototype.roundRect', 'Document.prototype.adoptedStyleSheets']) {
  test(`a browser without ${feature} is told why it cannot play`, async ({ game, page }) => {
    await page.addInitScript(`delete ${feature}`);
    await page.goto(game.url);
    await expect(page.getByText('Este navegador é antigo demais')).toBeInViewport({ ratio: 1 });
    const { chrome, firefox, safari } = OLDEST_BROWSERS;
    await expect(page.getByText(`Chrome ${chrome}, Firefox ${firefox}, iOS ${safari} ou mais novo`)).toBeVisible();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('both the root and the body refuse a pull to refresh', async ({ game, page }) => {
  await game.open();
  for (const element of ['html', 'body']) await expect(page.locator(element)).toHaveCSS('overscroll-behavior', 'none');
});

test.describe('with every @supports false', () => {
  test.beforeEach(({ page }) =>
    page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(/@supports ?[^{]*/g, '@media not all') });
    }),
  );

  test('a short score has its full size', async ({ game, page }) => {
    await game.open();
    await expect(page.locator('bb-sidebar .score')).toHaveCSS('container-type', 'normal');
    await expect(game.figure('score')).toHaveCSS('font-size', '20.52px');
  });

  test('a long score and record stay apart and in their card', async ({ game, page }) => {
    const score = 8_888_888;
    await game.open({ stored: { game: savedGameOf(gameWith({ score })), records: { original: score, calm: 0 } } });
    await game.press('p');
    await useWideFont(page);
    await atSizes(page, [...PHONES, ...SIDEWAYS, ...LARGE, ...ODD], async ({ expect }) => {
      const [{ score, record }, card] = [await measure(page), await boxOf(page.locator('bb-sidebar .figures'))];
      expect(Math.max(distance(score, record), record.top - score.top)).toBeGreaterThanOrEqual(2);
      expect(Math.min(score.left - card.left, card.right - record.right)).toBeGreaterThanOrEqual(0);
    });
  });
});
