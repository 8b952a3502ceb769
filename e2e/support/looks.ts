import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { expect } from './test.ts';

/** An upright I over a well four rows deep: one hard drop clears the board. */
export const FOUR_LINES = {
  stack: 'JJOOLLZZL. IJOOLTTTS. IZZJLLTSS. ILZZJJJSO.',
  kind: 'I',
  at: { turns: 1, column: 7 },
};

/** Opens a saved game, which waits paused, and lets its theme load. */
export async function openSaved(game, setup, settings = {}, saved = {}) {
  const stored = {
    game: savedGameOf(gameWith(setup), saved),
    settings: { gestureHintSeen: true, speedHintSeen: true, ...settings },
  };
  await game.open({ stored });
  if (settings.theme) await expectTheme(game, settings.theme);
  if (settings.theme === 'voxel') await game.page.locator('bb-scenery').waitFor({ state: 'attached' });
}

export function expectTheme(game, name) {
  return expect(game.page.locator('html')).toHaveAttribute('data-theme', name);
}

export function bitmapOf(canvas) {
  return canvas.evaluate((element) => element.toDataURL());
}

/** The pixels of some of the board's cells, each as a list of [red, green, blue, alpha]. */
export function cellPixels(game, cells) {
  return game.canvas
    .evaluate((canvas, places) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      copy.fillStyle = getComputedStyle(canvas).getPropertyValue('--well');
      copy.fillRect(0, 0, canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      const size = Math.floor(canvas.width / 10);
      return places.map(({ row, column }) => {
        const [x, y] = [Math.round((column * canvas.width) / 10), Math.round((row * canvas.height) / 20)];
        const { data } = copy.getImageData(x, y, size, size);
        return Array.from({ length: size * size }, (_, pixel) => data.slice(4 * pixel, 4 * pixel + 4).join()).join(' ');
      });
    }, cells)
    .then((texts) => texts.map((text) => text.split(' ').map((pixel) => pixel.split(',').map(Number))));
}

/** Relative luminance, as WCAG defines it, of a colour laid over white: the brightest that a scenery gets. */
export function luminance([red, green, blue, alpha = 255]) {
  const linear = (channel) => {
    const value = 1 - (alpha / 255) * (1 - channel / 255);
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(one, other) {
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}

/** How many animations are running in the shadow roots of the scenery and the celebrations. */
export function runningAnimations(page) {
  return page
    .locator('bb-scenery, bb-celebration, bb-afterglow')
    .evaluateAll(
      (hosts) =>
        hosts.flatMap((host) => host.shadowRoot.getAnimations()).filter(({ playState }) => playState === 'running')
          .length,
    );
}
