import { gameWith, savedGameOf } from '../../tests/support/games.ts';
import { PAD, SimulatedPad } from '../support/pad.ts';
import { expect, test } from '../support/test.ts';

/** A paused T at its spawn, and a pad. */
async function start(game, model) {
  await game.open({
    stored: { game: savedGameOf(gameWith({ pace: 'calm', deadline: 1000 })), settings: { motion: 'reduced' } },
  });
  const pad = new SimulatedPad(game);
  await pad.plug(model);
  return pad;
}

test('plays, mutes, ends and restarts a game', async ({ game, page }) => {
  const pad = await start(game);
  await pad.tap(PAD.start, PAD.left, PAD.b, PAD.down);
  await pad.tilt(0, 0.2, 0.53, 0.47, 0.54, -0.9, 0.2);
  expect((await game.picture()).slice(1, 4)).toEqual(['..T.......', '.TT.......', '..T.......']);
  await pad.tap(PAD.y);
  await expect(page.getByLabel('Silenciar')).toHaveAttribute('aria-pressed', 'true');

  while (!(await game.overlayButton('Jogar novamente').isVisible())) await pad.tap(PAD.x);
  await pad.tap(PAD.a);
  await expect(game.overlay).toContainText('Fim de jogo');
  await game.tick(500);
  await pad.tap(PAD.a);
  await expect(game.figure('score')).toHaveText('0');
});

test('unplugged while held, it lets go and pauses; plugged in again, it works', async ({ game }) => {
  const pad = await start(game);
  await pad.tap(PAD.a);
  await pad.hold(PAD.left);
  await pad.unplug();
  await expect(game.overlayButton('Continuar')).toBeVisible();
  expect(await pad.pollsDuring(1000)).toBe(0);

  await pad.plug();
  await pad.tap(PAD.start);
  await game.tick(400);
  expect((await game.position()).column).toBe(2);

  expect(await pad.pollsDuring(160)).toBe(10);
  await game.setHidden(true);
  expect(await pad.pollsDuring(1000)).toBe(0);
});

test('changes settings, remaps itself and restores the defaults, with no other device', async ({ game, page }) => {
  const pad = await start(game);
  await pad.reach(game.overlayButton('Ajustes'));
  await expect(game.overlayButton('Ajustes')).toHaveCSS('outline-style', 'solid');
  await pad.tap(PAD.a);
  await pad.reach(page.getByLabel('Volume da música'));
  await pad.tap(PAD.right);
  await pad.reach(page.getByText('Botões do controle'));
  await pad.tap(PAD.a);
  await pad.reach(page.getByLabel('Trocar o botão de Soltar'));
  await pad.tap(PAD.a);
  await pad.tilt(2, 0.2, 0.52, 0.48, 0.2);
  await pad.tap(PAD.start);
  await expect(page.getByText('Agora é Start. Era de “Pausar”, que fica com Direcional ↑, X.')).toBeVisible();
  expect(await game.stored('settings')).toMatchObject({ musicVolume: 60, pads: { standard: { hardDrop: ['b9'] } } });

  await pad.reach(page.getByRole('button', { name: 'Restaurar padrões' }));
  await pad.tap(PAD.a);
  expect(await game.stored('settings')).not.toHaveProperty('pads');
  await pad.tap(PAD.a, PAD.b);
  await expect(game.overlayButton('Ajustes')).toBeFocused();
  await pad.tap(PAD.b, PAD.start);
  await expect(game.figure('score')).toHaveText('36');
});

test('a pad with no mapping, whose hat rests above 1, can be remapped', async ({ game, page }) => {
  const [rest, up, left] = [9 / 7, -1, 5 / 7];
  const pad = await start(game, { mapping: '', axes: [0, 0, -1, rest] });
  await game.openMenu('Ajustes');
  await page.getByText('Botões do controle').click();
  await page.getByLabel('Trocar o botão de Girar ao contrário').click();
  await game.tick(100);
  await pad.tilt(3, up, rest);
  await expect(page.getByText(/Agora é Direcional ↑/)).toBeVisible();

  await game.reload();
  await pad.plug({ mapping: '', axes: [0, 0, -1, rest] });
  await pad.tap(PAD.a);
  await pad.tilt(3, up, rest, left, rest);
  expect((await game.picture()).slice(0, 3)).toEqual(['...T......', '..TT......', '...T......']);
});

test('works the replay viewer', async ({ game, page }) => {
  const pad = await start(game);
  await game.press('r');
  await game.lose();
  await expect(game.figure('lesson')).toHaveText('Ver a revisão');
  await pad.reach(game.figure('lesson'), PAD.up);
  await pad.tap(PAD.a);
  await pad.reach(game.dialog.getByRole('button', { name: 'Rever' }), PAD.up);
  await pad.tap(PAD.a);
  await expect(page.locator('bb-viewer').getByLabel('Rever')).toBeFocused();
  await pad.tap(PAD.right, PAD.a);
  await expect(page.getByLabel('Velocidade: 2×')).toBeFocused();
  await pad.tap(PAD.b, PAD.b);
  await expect(game.figure('lesson')).toBeFocused();
});

test('holds the screen awake only during play', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await game.open();
  for (const locks of [1, 0, 1]) {
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
    await game.press('p');
  }
});
