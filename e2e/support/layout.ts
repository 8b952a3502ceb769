import { expect } from '@playwright/test';

export const PHONES = [
  [320, 568],
  [360, 640],
  [393, 727],
  [360, 800],
  [412, 915],
];
export const SIDEWAYS = [
  [568, 320],
  [844, 390],
];
export const LARGE = [
  [768, 1024],
  [960, 640],
  [1024, 600],
  [1024, 768],
  [1280, 720],
];
/** A split screen, a sideways phone under the browser's bars, and two zoomed pages. */
export const ODD = [
  [360, 320],
  [568, 240],
  [262, 485],
  [196, 363],
];

const PARTS = {
  board: '.well canvas',
  preview: 'bb-sidebar bb-preview',
  speed: '[data-testid=speed]',
  mute: 'bb-board .mute',
  restart: 'bb-sidebar .actions button:last-child',
  title: 'h1',
  ...Object.fromEntries(
    ['left', 'turn', 'right', 'softDrop', 'hardDrop', 'pause'].map((name) => [name, `[data-action=${name}]`]),
  ),
};

/** The boxes of the parts that are shown, by name. A figure's box, and its label's, are those of the letters. */
export async function measure(page) {
  const boxesOf = (elements) => elements.map((element) => element.getBoundingClientRect().toJSON());
  const parts = Object.entries(PARTS).map(async ([name, selector]) => [
    name,
    ...(await page.locator(selector).evaluateAll(boxesOf)),
  ]);
  const words = page
    .locator('bb-sidebar')
    .locator('dt, dd')
    .evaluateAll((elements) =>
      elements.map((element) => {
        const letters = new Range();
        letters.selectNodeContents(element);
        return [element.dataset.testid ?? element.textContent, letters.getBoundingClientRect().toJSON()];
      }),
    );
  return Object.fromEntries([...(await Promise.all(parts)), ...(await words)].filter(([, box]) => box.width > 0));
}

/** The space between two boxes, negative if they overlap. */
export function distance(a, b) {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

export function useWideFont(page) {
  return page.evaluate(() => document.documentElement.style.setProperty('font-family', '"DejaVu Sans", Verdana'));
}

export async function boxOf(locator) {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON());
}

/** A page hears twice that a phone was turned, in either order, and each time the game pauses. This waits for both. */
async function turnPhone(page, size) {
  const turn = await page.evaluateHandle(() => {
    const sources = [matchMedia('(orientation: portrait)'), screen.orientation];
    const changeOf = (source) => new Promise((resolve) => source.addEventListener('change', resolve, { once: true }));
    return { sources, heard: Promise.all(sources.map(changeOf)) };
  });
  await page.setViewportSize(size);
  await turn.evaluate(({ heard }) => heard.then(() => {}));
}

/** Changes the screen's size. Turning it pauses a game, so one that was in play is resumed. */
export async function resize(page, size) {
  const [main, before] = [page.locator('main'), page.viewportSize()];
  if (before.width > before.height === size.width > size.height) return page.setViewportSize(size);
  const wasPlaying = (await main.getAttribute('data-phase')) === 'playing';
  await turnPhone(page, size);
  if (!wasPlaying) return;
  await expect(main).toHaveAttribute('data-phase', 'paused');
  await page.keyboard.press('p');
  await expect(main).toHaveAttribute('data-phase', 'playing');
}

export async function atSizes(page, sizes, check) {
  for (const [width, height] of sizes) {
    await resize(page, { width, height });
    await check({ width, height, expect: (value) => expect.soft(value, `at ${width}×${height}`) });
  }
}
