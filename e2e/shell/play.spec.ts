import { newGame } from '../../src/engine/game.ts';
import { plan } from '../../tests/support/bot.ts';
import { gameWith, play, savedGameOf } from '../../tests/support/games.ts';
import { pointOf } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';

const withoutEffects = { settings: { motion: 'reduced', muted: true } };

test('a game played by touch clears lines, ends and starts again @layouts', async ({ game }) => {
  await game.open({ seed: 1, stored: withoutEffects });
  const buttons = {};
  for (const action of ['left', 'right', 'turn', 'hardDrop']) buttons[action] = await pointOf(game.touchButton(action));

  let expected = newGame(1, 'original');
  while (!expected.over) {
    for (const command of expected.lines < 2 ? plan(expected) : ['hardDrop']) {
      await game.fingers.tap(buttons[command]);
      expected = play(expected, command);
    }
  }
  await expect(game.overlay).toContainText('Fim de jogo');
  await expect(game.overlay).toContainText(`Pontuação: ${expected.score} · linhas: 2`);
  await expect(game.overlay).toContainText('Novo recorde!');
  expect(await game.picture()).toEqual(expected.board);

  await game.showResult();
  await game.overlayButton('Jogar novamente').tap();
  await expect(game.figure('score')).toHaveText('0');
  await expect(game.figure('record')).toHaveText(String(expected.score));
});

test('pause freezes all but the menus, and restart clears the board @layouts', async ({ game, page }) => {
  await game.open({ stored: withoutEffects });
  await game.press('Space');
  const before = await game.picture();
  await game.fingers.tap(game.touchButton('pause'));
  await expect(game.overlay).toContainText('Respire e volte quando quiser.');
  await expect(page.locator('bb-sidebar button').first()).toHaveText('Continuar');
  await expect(game.touchButton('pause')).toBeHidden();
  await game.press('ArrowLeft', 'ArrowUp', 'ArrowDown', 'z', 'd');
  await game.tick(60_000);
  expect(await game.picture()).toEqual(before);

  await game.overlayButton('Continuar').tap();
  await game.tick(800 + 520);
  expect((await game.position()).row).toBe(before.findIndex((row) => /\w/.test(row)) + 1);

  await game.press('p');
  await game.overlayButton('Reiniciar').tap();
  await expect(game.figure('score')).toHaveText('0');
  expect((await game.picture()).slice(2).join('')).not.toMatch(/\w/);
});

test('starts once, with the words of the screen in Portuguese', async ({ game, page }) => {
  await page.addInitScript(() => {
    const define = customElements.define.bind(customElements);
    window.defined = [];
    customElements.define = (name, type) => window.defined.push(name) && define(name, type);
  });
  await game.open();
  for (const words of [
    'Blocos de Bolso',
    'encaixe, gire e limpe linhas ✦',
    'PONTUAÇÃO',
    'RECORDE',
    'PRÓXIMA PEÇA',
    'Teclado: ← → mover · ↑ girar · ↓ acelerar · espaço soltar · P pausar',
  ]) {
    await expect(page.locator('bb-sidebar')).toContainText(words);
  }
  await game.openMenu('Ajustes');
  expect(await page.evaluate(() => window.defined.filter((name) => name === 'bb-board'))).toHaveLength(1);
  await game.press('Escape');
  await game.overlayButton('Continuar').click();
  await game.press('ArrowDown');
  await expect(game.figure('score')).toHaveText('1');
});

test('pauses when hidden or out of focus, and holds nothing afterwards', async ({ game, page }) => {
  await game.open();
  await game.setHidden(true);
  await game.tick(300_000);
  await game.setHidden(false);
  await game.overlayButton('Continuar').click();
  const start = await game.position();
  expect(start.row).toBe(0);

  await page.keyboard.down('ArrowLeft');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.overlayButton('Continuar').click();
  await game.tick(400);
  expect((await game.position()).column).toBe(start.column - 1);
});

test('Space drops one piece, and neither presses the focused button nor scrolls', async ({ game, page }) => {
  await game.open();
  await page.locator('bb-sidebar').getByRole('button', { name: 'Reiniciar' }).click();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect((await game.stored('game')).game.pieces).toBe(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await game.press('p');
  await expect(game.overlayButton('Continuar')).toBeFocused();
  await game.press('Space');
  await expect(game.overlayButton('Continuar')).toBeHidden();
  expect((await game.stored('game')).game.pieces).toBe(1);
});

test('the result stays up under hammering, and says how far the record is', async ({ game, page }) => {
  const nearTheTop = gameWith({ stack: '....O..... '.repeat(18), score: 1234, lines: 12 });
  await game.open({ stored: { game: savedGameOf(nearTheTop), records: { original: 5000, calm: 0 } } });
  await game.press('p');
  for (const hammer of [() => game.press('Space'), () => game.press('r'), () => game.fingers.tap({ x: 180, y: 330 })]) {
    for (let blow = 0; blow < 3; blow++) {
      await hammer();
      await game.tick(160);
    }
  }
  await expect(game.overlay).toContainText('Pontuação: 1.234 · linhas: 12');
  await expect(game.overlay).toContainText('Faltaram 3.766 pontos para o recorde.');
  // Space also plays, so it starts a game only once the player has stopped.
  await game.tick(500);
  await page.keyboard.press('Space');
  await expect(game.figure('score')).toHaveText('0');
});

test('paints a press before the next frame, nothing without a change, and rests while paused', async ({
  game,
  page,
}) => {
  await game.open({ stored: { settings: { gestureHintSeen: true } } });
  // A first launch stores the device's secret, in a task of its own.
  await game.tick(1);
  await page.evaluate(() => {
    window.calls = [];
    const spy = (holder, name) => {
      const original = holder[name];
      holder[name] = function (...rest) {
        window.calls.push(name);
        return original.apply(this, rest);
      };
    };
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) spy(window, name);
    spy(CanvasRenderingContext2D.prototype, 'drawImage');
  });
  const takeCalls = () => page.evaluate(() => window.calls.splice(0));

  await game.tick(400);
  expect(await takeCalls()).toEqual([]);
  // The clock is stopped, so no frame callback has run since this press.
  await game.press('ArrowLeft');
  expect(await takeCalls()).toContain('drawImage');

  await game.press('p');
  await game.tick(1000);
  await takeCalls();
  await game.tick(60_000);
  expect(await takeCalls()).toEqual([]);
});

test('a move, a turn and a fall render no element', async ({ game, page }) => {
  await game.open({ stored: { records: { original: 900, calm: 0 }, settings: { gestureHintSeen: true } } });
  await game.press('Space', 'ArrowLeft');
  await game.tick(1000);
  await page.evaluate(() => {
    let base = customElements.get('bb-app').prototype;
    while (!Object.hasOwn(base, 'performUpdate')) base = Object.getPrototypeOf(base);
    const { performUpdate } = base;
    window.rendered = [];
    base.performUpdate = function () {
      window.rendered.push(this.localName);
      return performUpdate.call(this);
    };
  });
  await game.press('ArrowRight', 'ArrowUp', 'ArrowLeft');
  await game.tick(1200);
  expect(await page.evaluate(() => window.rendered)).toEqual([]);
  await game.press('Space');
  expect(await page.evaluate(() => window.rendered)).toContain('bb-sidebar');
});

test('Enter does not restart again, and a press scrolls the board back', async ({ game, page }) => {
  await game.open();
  const restart = page.locator('bb-sidebar').getByRole('button', { name: 'Reiniciar' });
  await restart.click();
  await game.press('ArrowDown', 'Enter');
  await expect(game.figure('score')).toHaveText('1');

  await page.evaluate(
    () => new Promise((done) => [addEventListener('scroll', () => scrollY && done()), scrollTo(0, 200)]),
  );
  await game.press('ArrowLeft');
  await expect(game.canvas).toBeInViewport({ ratio: 1 });
});
