import { botGame } from '../../tests/support/bot.ts';
import { fixture } from '../../tests/support/fixtures.ts';
import { pointOf } from '../support/fingers.ts';
import { PAD, SimulatedPad } from '../support/pad.ts';
import { boardOf, saved, start, stroke } from '../support/slow-game.ts';
import { expect, test } from '../support/test.ts';

const [challenge] = JSON.parse(fixture('challenges-v1.json'));
const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });

/** Two taps 130 ms apart, of which a busy page gets the second a second late. The clock must be the real one. */
async function doubleTapWhileBusy({ page }, target) {
  await target.scrollIntoViewIfNeeded();
  const touchPoints = [await pointOf(target)];
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  async function tap(afterMs) {
    const timestamp = (began + afterMs) / 1000;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints, timestamp: timestamp + 0.04 });
  }
  await tap(0);
  await page.evaluate(() => {
    for (const until = performance.now() + 1000; performance.now() < until; );
  });
  await tap(130);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test.describe('a double tap', () => {
  test('on “Sair da rodada” leaves it once', async ({ game }) => {
    const played = botGame({ pieces: 2, finish: false });
    const scoring = (score, rest) => ({ ...played, id: `game-${score}`, game: { ...played.game, score }, ...rest });
    const attempt = scoring(100, { round: { seed: 5, pace: 'original' } });
    await game.open({ stored: { settings, game: attempt, shelf: [scoring(101), scoring(102)] } });
    const point = await pointOf(game.overlayButton('Sair da rodada'));
    await game.fingers.tap(point);
    await game.tick(130);
    await game.fingers.tap(point);
    await game.tick(400);
    await expect(game.figure('score')).toHaveText('102');
    await expect(game.dialog).toBeHidden();
    await expect(game.overlayButton('Continuar')).toBeVisible();
  });

  test('on “Restaurar padrões” is not undone on a busy phone', async ({ game, page }) => {
    await game.open({ stored: { settings: { ...settings, ghost: false } }, realTime: true });
    await game.openMenu('Ajustes');
    await doubleTapWhileBusy(game, button(game, 'Restaurar padrões'));
    await expect(page.getByLabel('Sombra da peça')).toBeChecked();
  });

  test('on “Aceitar o desafio” leaves the first piece alone on a busy phone', async ({ game }) => {
    await game.open({ stored: { settings }, suffix: `#${challenge.code}`, realTime: true });
    await doubleTapWhileBusy(game, button(game, 'Aceitar o desafio'));
    await expect(game.dialog).toBeHidden();
    await game.press('p');
    expect((await game.stored('game')).game).toMatchObject({ time: 0, score: 0, piece: { column: 3, turns: 0 } });
  });
});

test.describe('a player who goes on past the end', () => {
  const ABOUT_TO_LOSE = { stack: '.TTTTTTTT. '.repeat(18), at: {}, score: 40 };
  const phaseOf = ({ page }) => page.locator('main').getAttribute('data-phase');

  /** Four presses a second. The result is in its place from the first. */
  async function hammer(game, presses, count) {
    for (let press = 0; press < count; press++) {
      await presses[press % presses.length]();
      await game.skipAnimations();
      await game.tick(250);
    }
  }

  async function tapsOn(game, ...targets) {
    const points = await Promise.all(targets.map(pointOf));
    return points.map((point) => () => game.fingers.tap(point));
  }

  for (const actions of [['hardDrop'], ['hardDrop', 'turn', 'left']]) {
    test(`with ${actions} presses nothing on the result, until the thumb stops @layouts`, async ({ game, page }) => {
      await start(game, ABOUT_TO_LOSE);
      const taps = await tapsOn(game, ...actions.map((action) => game.touchButton(action)));
      await page.evaluate(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)));
      await hammer(game, taps, 13);
      expect([await phaseOf(game), await page.evaluate(() => window.clicks)]).toEqual(['ended', undefined]);

      await game.tick(250);
      await game.fingers.tap(game.overlayButton('Jogar novamente'));
      await expect.poll(() => phaseOf(game)).toBe('playing');
    });
  }

  test('with Space, or A on a pad, keeps the result until they stop', async ({ game }) => {
    await start(game, ABOUT_TO_LOSE);
    const pad = new SimulatedPad(game);
    await pad.plug();
    await hammer(game, [() => game.press('Space'), () => pad.tap(PAD.a)], 14);
    expect(await phaseOf(game)).toBe('ended');
    await game.tick(250);
    await pad.tap(PAD.a);
    await expect.poll(() => phaseOf(game)).toBe('playing');
  });

  test('with taps aimed at “Jogar novamente” starts a game, once the result has been seen', async ({ game }) => {
    await start(game, ABOUT_TO_LOSE);
    await hammer(game, await tapsOn(game, game.touchButton('hardDrop')), 1);
    const taps = await tapsOn(game, game.overlayButton('Jogar novamente'));
    await hammer(game, taps, 5);
    expect(await phaseOf(game)).toBe('ended');
    await hammer(game, taps, 1);
    expect(await phaseOf(game)).toBe('playing');
  });
});

test('a drag from where “Continuar” was just tapped is no second tap', async ({ game }) => {
  await start(game);
  const { cell } = await boardOf(game);
  await game.press('p');
  const point = await pointOf(game.overlayButton('Continuar'));
  await game.fingers.tap(point);
  await game.tick(280);
  await stroke(game, point, [[3 * cell, 0, 200]]);
  expect((await saved(game)).piece).toMatchObject({ column: 6, turns: 0 });
});

for (const [device, hold] of Object.entries({
  key: (game) => game.page.keyboard.down('ArrowLeft'),
  button: (game) => game.fingers.down(game.touchButton('left')),
})) {
  test(`a ${device} that is held in the pause slides the piece when play resumes`, async ({ game }) => {
    await start(game);
    if (device === 'button') await hold(game);
    await game.press('p');
    if (device === 'key') await hold(game);
    await game.press('p');
    await game.tick(300);
    expect((await game.position()).column).toBe(0);
  });
}

test('Esc cancels an accent, and only the next one closes the dialog', async ({ game, page }) => {
  await game.open({ stored: { settings, game: botGame({ pieces: 0, finish: false }) } });
  await game.press('p');
  await game.lose();
  await game.overlayButton('Desafiar alguém').click();
  await game.dialog.getByRole('textbox').first().fill('Jo');
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await compose('~');
  await game.press('Escape');
  await compose('');
  await expect(game.dialog).toBeVisible();
  await expect(game.dialog.getByRole('textbox').first()).toHaveValue('Jo');
  await game.press('Escape');
  await expect(game.dialog).toBeHidden();
});

test.describe('one Back leaves the page', () => {
  async function expectBackToLeave({ page }) {
    await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(0);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  }

  test('after links were opened in the tab and closed', async ({ game, page }) => {
    await game.open({ stored: { settings } });
    await page.goto(`${game.url}#${challenge.code}`);
    await button(game, 'Agora não').click();
    await expect.poll(() => page.evaluate(() => history.state.screens)).toBe(0);
    await page.goto(`${game.url}#replay=1`);
    await expect(game.dialog).toContainText('incompleto');
    await page.goBack();
    await expect(game.dialog).toBeHidden();
    await expectBackToLeave(game);
  });

  test('after a reload in “Ajustes”', async ({ game }) => {
    await game.open({ stored: { settings } });
    await game.openMenu('Ajustes');
    await game.reload();
    await expectBackToLeave(game);
  });
});
