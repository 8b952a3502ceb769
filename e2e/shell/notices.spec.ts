import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { atSizes, boxOf, distance, LARGE, measure, ODD, PHONES, SIDEWAYS } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

const EVERY_SIZE = [...PHONES, ...SIDEWAYS, ...LARGE, ...ODD];
const saved = { game: savedGameOf(gameWith({ score: 12_880, lines: 48 })) };

/** Both stores refuse every write. */
function fillStorage(page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
}

async function expectClearOfPlay(game) {
  await atSizes(game.page, EVERY_SIZE, async ({ expect }) => {
    const { record, lines, level, RECORDE, linhas, nível, title, PONTUAÇÃO, ...kept } = await measure(game.page);
    const notice = game.notice.locator('p');
    const box = await boxOf(notice);
    expect(Object.keys(kept).filter((name) => distance(kept[name], box) < 0)).toEqual([]);
    expect((await boxOf(notice.locator('> span'))).height).toBeLessThanOrEqual(box.height);
  });
}

test('during play, a notice is whole and covers no block, button or score', async ({ game, page }) => {
  await game.open({ stored: saved });
  await game.press('p', 'r');
  await expect(game.notice).toContainText('12.880 pontos');
  await expectClearOfPlay(game);
  await atSizes(page, [...EVERY_SIZE, [568, 260], [280, 653], [360, 800]], async ({ expect }) => {
    const undo = await boxOf(game.notice.getByRole('button', { name: 'Desfazer' }));
    const { record, RECORDE, title, ...kept } = await measure(page);
    kept.rail = await boxOf(page.locator('bb-board .rail').first());
    expect(Object.keys(kept).filter((name) => kept[name].width > 0 && distance(kept[name], undo) < 0)).toEqual([]);
  });

  // Turning the phone has paused the game, which then waits before its time runs.
  await game.tick(800 + 6500);
  await fillStorage(page);
  await game.press('Space');
  await game.tick(1);
  await expect(game.notice).toContainText('não está salvando');
  await expectClearOfPlay(game);
});

test('a notice can be read and closed inside a dialog', async ({ game, page }) => {
  await game.open();
  await game.openMenu('Ajustes');
  await fillStorage(page);
  await page.getByLabel('Tranquilo').check();
  await game.tick(1);
  await expect(game.notice.getByText('não está salvando')).toBeInViewport({ ratio: 1 });
  await game.notice.getByLabel('Fechar aviso').click();
  await expect(game.notice).not.toContainText('não está salvando');
  await game.press('Escape');
  await expect(game.notice.getByText('não está salvando')).toBeInViewport({ ratio: 1 });
});

test('the menu has one place on the pause and the result, and no notice or offer moves a button @layouts', async ({
  game,
  page,
}) => {
  const placesOf = (parent) =>
    parent
      .locator('.choices button, .ways button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await game.open({ stored: saved });
  const [before, menu] = [await placesOf(game.overlay), await placesOf(page.locator('bb-menu'))];
  await fillStorage(page);
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await game.press('m');
  await game.tick(1);
  await expect(game.notice).toContainText('não está salvando');
  await expect(game.overlayButton('Instalar')).toBeVisible();
  expect(await placesOf(game.overlay)).toEqual(before);
  await game.press('p');
  await game.lose();
  expect(menu).toHaveLength(4);
  expect(await placesOf(page.locator('bb-menu'))).toEqual(menu);
});
