import { KINDS } from '../../src/engine/piece.ts';
import {
  bitmapOf,
  cellPixels,
  contrast,
  expectTheme,
  FOUR_LINES,
  luminance,
  openSaved,
  runningAnimations,
} from '../support/looks.ts';
import { expect, test } from '../support/test.ts';

const ONE_OF_EACH = { stack: `${KINDS.join('')}...` };
const THEMES = { candy: 'Doce 3D', voxel: 'Voxel', soft: 'Macio' };

let revision = 0;

/** Changes settings as another tab would, which leaves the screen as it is. */
function changeSettings(game, settings) {
  revision++;
  const revisions = { theme: revision, symbols: revision };
  return game.page.evaluate(
    (data) => {
      localStorage.setItem('blocos-de-bolso:settings', JSON.stringify({ version: 1, data }));
      dispatchEvent(new StorageEvent('storage'));
    },
    { ...settings, revisions },
  );
}

test.describe('offline', () => {
  test.use({ withWorker: true });

  test('each theme works on first use, on board, preview and page, and is remembered', async ({ game, page, site }) => {
    await openSaved(game, ONE_OF_EACH);
    await expect(game.notice).toContainText('Pronto para jogar sem internet.');
    site.stop();
    await game.openMenu('Ajustes');
    const look = async () => [
      await bitmapOf(game.canvas),
      await bitmapOf(page.locator('bb-sidebar bb-preview canvas')),
      await page.locator('meta[name="theme-color"]').getAttribute('content'),
      await page.locator('bb-touchpad .primary').evaluate((button) => getComputedStyle(button).backgroundColor),
    ];

    const original = await look();
    const looks = [];
    for (const [name, label] of Object.entries(THEMES)) {
      await page.getByRole('group', { name: 'Tema' }).getByRole('radio', { name: label }).check();
      await expectTheme(game, name);
      await expect(page.locator('bb-scenery')).toHaveCount(name === 'voxel' ? 1 : 0);
      looks.push(await look());
    }
    expect(new Set(looks.flat()).size).toBe(looks.flat().length);
    expect(looks.at(-1)).toEqual(original);

    await page.keyboard.press('ArrowRight');
    await expectTheme(game, 'candy');
    await game.reload();
    await expectTheme(game, 'candy');
  });
});

test('symbols, ghost and text can be read in every theme', async ({ game, page }) => {
  // J has the darkest colour, so its ghost is the hardest to see.
  await openSaved(game, { ...ONE_OF_EACH, kind: 'J' });
  const preview = page.locator('bb-sidebar bb-preview canvas');
  for (const theme of Object.keys(THEMES)) {
    await changeSettings(game, { theme });
    await expectTheme(game, theme);
    const [empty, ghost] = await cellPixels(game, [
      { row: 9, column: 4 },
      { row: 18, column: 4 },
    ]);
    const background = empty.map(luminance).toSorted()[empty.length >> 1];
    const outline = ghost.filter((pixel) => contrast(luminance(pixel), background) >= 3);
    expect(outline.length / ghost.length, `ghost in ${theme}`).toBeGreaterThan(0.1);

    const plainPreview = await bitmapOf(preview);
    await changeSettings(game, { theme, symbols: true });
    await expect.poll(() => bitmapOf(preview)).not.toBe(plainPreview);
    const blocks = await cellPixels(
      game,
      KINDS.map((_, column) => ({ row: 19, column })),
    );
    // By lightness alone, as a player who sees no colour would.
    const inks = blocks.map((pixels) => pixels.map((pixel) => luminance(pixel) < 0.05));
    for (const [index, ink] of inks.entries()) {
      for (const other of inks.slice(0, index)) {
        const differing = ink.filter((dark, pixel) => dark !== other[pixel]);
        expect(differing.length / ink.length, `${KINDS[index]} in ${theme}`).toBeGreaterThan(0.06);
      }
    }

    const colors = await page.locator('bb-sidebar').evaluate((sidebar) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      return ['text', 'muted', 'gold', 'panel', 'button', 'primary', 'glow'].map((name) => {
        context.reset();
        context.fillStyle = getComputedStyle(sidebar).getPropertyValue(`--${name}`);
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      });
    });
    const [text, muted, gold, panel, button, primary, glow] = colors.map(luminance);
    const pairs = [
      [text, button],
      [text, primary],
      [muted, panel],
      [muted, glow],
      [gold, panel],
    ];
    expect(Math.min(...pairs.map((pair) => contrast(...pair))), `text in ${theme}`).toBeGreaterThan(4.5);
  }
});

for (const [lines, from, to, banner] of [
  [10, 'meadow', 'cave', 'Caverna'],
  [25, 'cave', 'lava', 'Rio de lava'],
]) {
  test(`the scenery turns to ${to} at ${lines} lines, and moves only during play`, async ({ game, page }) => {
    await openSaved(game, { ...FOUR_LINES, lines: lines - 4 }, { theme: 'voxel' });
    const view = page.locator('bb-scenery [data-scenery]');
    await expect(view).toHaveAttribute('data-scenery', from);
    expect(await runningAnimations(page)).toBe(0);

    await game.press('p');
    expect(await runningAnimations(page)).toBe(2);
    await game.press('Space');
    await game.tick(400);
    await expect(page.locator('bb-celebration')).toContainText(banner);
    await expect(view).toHaveCount(1);
    await expect(view).toHaveAttribute('data-scenery', to);

    await game.press('r');
    await expect(view).toHaveAttribute('data-scenery', 'meadow');
    await expect(page.locator('bb-celebration p')).toHaveCount(0);
    await game.press('p');
    expect(await runningAnimations(page)).toBe(0);
  });
}
