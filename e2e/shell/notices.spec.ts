import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { atSizes, boxOf, distance, LARGE, measure, ODD, PHONES, SIDEWAYS } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

const EVERY_SIZE = [...PHONES, ...SIDEWAYS, ...LARGE, ...ODD];
const saved = { game: savedGameOf(gameWith({ score: 12_880, lines: 48 })) };

function fillStorage(page) {
  return page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
}

async function expectClearOfPlay(game) {
  await atSizes(game.page, EVERY_SIZE, async ({ expect }) => {
    const { record, lines, level, RECORDE, linhas, valem, title, preview, PONTUAÇÃO, ...kept } = await measure(
      game.page,
    );
    // One of the two next pieces may be covered, but never the only one.
    if (!kept.nextInMargin) kept.preview = preview;
    const notice = game.notice.locator('p');
    const box = await boxOf(notice);
    expect(Object.keys(kept).filter((name) => distance(kept[name], box) < 0)).toEqual([]);
    expect((await boxOf(notice.locator('span'))).height).toBeLessThanOrEqual(box.height);
  });
}

test('during play, a notice is whole and covers no block, button or score', async ({ game, page }) => {
  await game.open({ stored: saved });
  await game.press('p', 'r');
  await expect(game.notice).toContainText('12.880 pontos');
  await expectClearOfPlay(game);

  await game.tick(6500);
  await fillStorage(page);
  await game.press('Space');
  await expect(game.notice).toContainText('não está salvando');
  await expectClearOfPlay(game);
});

test('a notice can be read and closed inside a dialog', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  await fillStorage(page);
  await page.getByLabel('Tranquilo').check();
  await expect(game.notice.getByText('não está salvando')).toBeInViewport({ ratio: 1 });
  await game.notice.getByLabel('Fechar aviso').click();
  await expect(game.notice).not.toContainText('não está salvando');
  await game.press('Escape');
  await expect(game.notice.getByText('não está salvando')).toBeInViewport({ ratio: 1 });
});
