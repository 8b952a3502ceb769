import AxeBuilder from '@axe-core/playwright';
import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { rivalFrom, scoredGame, storedHistory } from '../../tests/support/results.ts';
import { linkCode, rowOf } from '../../tests/support/rounds.ts';
import { GamePage } from '../support/game-page.ts';
import { atSizes, boxOf, PHONES, useWideFont } from '../support/layout.ts';
import { expect, test } from '../support/test.ts';

const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };
const record = scoredGame({ seed: 3, pieces: 8 });

/** A game of twelve tidy pieces, with a rival, ready to be lost. */
function underWay(rival = rivalFrom(record)) {
  const game = scoredGame({ seed: 5, pieces: 12, finish: false }, { rival, recordToBeat: rival.score });
  return { settings, game, records: { original: rival.score, calm: 0 } };
}

test('the gap follows each lock against the record just set, and a setting hides it', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await expect(page.locator('bb-rail *')).toHaveCount(0);
  await game.lose();
  const { scores } = await game.stored('game');
  await game.overlayButton('Jogar novamente').click();
  await expect(game.figure('gap')).toHaveText('0');

  await game.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(game.figure('gap')).toHaveText('0');
  await game.press('Space');
  await expect(game.figure('gap')).toHaveText('-3');
  await expect(page.getByRole('img', { name: `Recorde: ${scores.at(-1)} pontos` })).toBeVisible();
  await game.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space');
  const lead = Number(await game.figure('score').textContent()) - scores[1];
  await expect(game.figure('gap')).toHaveText(lead > 0 ? `+${lead}` : `${lead}`);

  await game.openMenu('Ajustes');
  await game.dialog.getByRole('switch', { name: 'Mostrar o rival' }).uncheck();
  await expect(game.figure('gap')).toHaveCount(0);
});

for (const [goal, goalText, gapText] of [
  [9000, '9.000', /^-\d\.\d{3}$/],
  [88_888, '88.888', /^-8\d\.\d{3}$/],
  [888_888, '888.888', /^-88\d\.\d{3}$/],
  [13_651_200, '13,6 mi', '-13,6 mi'],
]) {
  test(`a rival of ${goal} points is legible in the margin, in a wide font`, async ({ game, page }) => {
    await game.open({ stored: underWay({ score: goal, scores: [goal] }) });
    await game.press('p');
    await useWideFont(page);
    const figures = [page.locator('bb-rail .goal b'), game.figure('gap')];
    await expect(figures[0]).toHaveText(goalText);
    await expect(figures[1]).toHaveText(gapText);
    await atSizes(page, PHONES, async ({ expect }) => {
      const board = await boxOf(game.canvas);
      for (const figure of figures) {
        const { left, right } = await boxOf(figure);
        expect(await figure.evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
        expect(left).toBeGreaterThan(-0.5);
        expect(right).toBeLessThan(board.left);
      }
    });
  });
}

test('the result and the viewer survive a reload, but a new launch plays at once', async ({ game, page, context }) => {
  await game.open({ stored: underWay() });
  await game.press('p');
  await game.lose();
  await expect(game.figure('lesson')).not.toContainText('Analisando');
  const words = await game.overlay.innerText();
  await game.reload();
  await expect(game.overlay).toHaveText(words, { useInnerText: true });

  await game.watchReplay();
  await page.getByLabel('Posição').fill('2');
  await game.reload();
  await expect(page.getByLabel('Posição')).toHaveValue('2');
  await page.getByRole('button', { name: 'Voltar', exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'Revisão' })).toBeVisible();
  await game.reload();
  await expect(game.overlayButton('Jogar novamente')).toBeVisible();
  expect(await game.stored('finished')).toHaveLength(1);

  const launch = await new GamePage(await context.newPage(), game.url).open();
  await expect(launch.page.locator('main')).toHaveAttribute('data-phase', 'playing');
});

test('with every offer on it, the score and the main button are in view at any size', async ({ game, page }) => {
  const shelf = [scoredGame({ seed: 9, pieces: 2, finish: false })];
  await game.open({ stored: { ...underWay(rivalFrom(record, 'W'.repeat(16))), shelf } });
  await game.press('p');
  await game.lose();
  await expect(game.figure('lesson')).toBeVisible();
  for (const size of ['320x568', '568x240', '568x320', '740x360', '360x320', '196x363', '262x485', '700x520']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (const part of ['.final', '.primary', '[data-testid=lesson]']) {
      await expect(game.overlay.locator(part), `${part} at ${size}`).toBeInViewport({ ratio: 0.99 });
    }
    expect(await game.overlay.locator('section').evaluate((box) => box.scrollWidth - box.clientWidth), size).toBe(0);
  }
});

test('with "Desfazer reinício" and the calm offer, a small phone still shows every button', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ stored: { settings, history: storedHistory([{ score: 100 }]) } });
  await game.press('Space', 'r');
  await game.tick(600);
  await game.lose();
  await expect(game.overlay).toContainText(/Desfazer reinício.*Tranquilo/s);
  await expect(game.overlayButton('Estatísticas')).toBeInViewport({ ratio: 1 });
});

test('leaving a replay and the review gives the focus back, so that Enter does not discard the result', async ({
  game,
}) => {
  await game.open({ stored: { settings } });
  await game.lose();
  await game.watchReplay();
  await expect(game.page.getByLabel('Posição')).toBeVisible();
  await game.press('Escape');
  await expect(game.dialog.getByRole('button', { name: 'Rever' })).toBeFocused();
  await game.press('Escape');
  await expect(game.figure('lesson')).toBeFocused();
});

test('a score of nine digits fits the result', async ({ game, page }) => {
  await game.open({ stored: { settings, game: savedGameOf(gameWith({ score: 888_888_000 })) } });
  await game.press('p');
  await game.lose();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const overflow = await game.overlay.locator('.story').evaluate((story) => story.scrollWidth - story.clientWidth);
    expect(overflow, `${width}x${height}`).toBe(0);
    await expect(game.overlay.locator('.final')).toBeInViewport({ ratio: 1 });
  }
});

test('the seek bar stays under a finger, and plays on after a drag to the end and back', async ({ game, page }) => {
  await game.open({ stored: underWay() });
  await game.press('p');
  await game.tick(60_000);
  await game.watchReplay();
  const position = page.getByLabel('Posição');
  const { x, y, width, height } = await position.boundingBox();
  const along = (part) => page.mouse.move(x + width * part, y + height / 2);
  await along(0.1);
  await page.mouse.down();
  await along(1.2);
  await along(0.3);
  const held = await position.inputValue();
  await game.tick(3000);
  await expect(position).toHaveValue(held);
  await page.mouse.up();
  await game.tick(3000);
  expect(Number(await position.inputValue())).toBeGreaterThan(Number(held) + 1);
});

// Axe needs real timers.
test('the review, and statistics that show progress, have no violation', async ({ game, page }) => {
  const history = storedHistory(Array.from({ length: 19 }, (_, index) => ({ score: index < 10 ? 100 : 300 })));
  const violations = async () =>
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(({ id }) => id);
  await game.open({ realTime: true, stored: { ...underWay(), history } });
  await game.openMenu('Estatísticas');
  await expect(game.dialog).toContainText('Falta 1 partida neste ritmo');
  // Pieces that were only dropped are not reviewed, so the first few are steered.
  await game.press('Escape', 'p', ...Array(4).fill(['ArrowLeft', 'Space']).flat());
  while (!(await game.overlayButton('Jogar novamente').isVisible())) await game.press('Space');
  await game.figure('lesson').click();
  await expect(game.dialog).toContainText('Tente você');
  expect(await violations()).toEqual([]);
  await game.press('Escape');
  await game.openMenu('Estatísticas');
  await expect(game.dialog).toContainText('Você está melhorando!');
  expect(await violations()).toEqual([]);
});

test('in a round of thirty, the score, the player’s row and three buttons are in view', async ({ game, page }) => {
  const others = Array.from({ length: 28 }, (_, at) => rowOf(at + 2, `Pessoa ${at + 2}`, 3000 - 50 * at));
  await game.open({ stored: { settings }, suffix: `#${linkCode(record, { nickname: 'Ana', others })}` });
  await page.getByRole('button', { name: 'Aceitar o desafio' }).click();
  await game.lose();
  const choices = game.figure('choices').getByRole('button');
  await expect(choices).toHaveCount(3);
  const parts = [
    game.overlay.locator('.final'),
    game.overlay.locator('li.own'),
    choices.last(),
    game.overlayButton('Ajustes'),
  ];
  await atSizes(page, [...PHONES, [568, 320], [844, 390], [700, 520]], async ({ expect }) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
  });
});
