import { isPaused, start } from '../support/slow-game.ts';
import { expect, test } from '../support/test.ts';

test('a restart is undone by Ctrl+Z, by Space on its button, and after losing the new game', async ({ game }) => {
  await start(game, { score: 120 });
  const undo = game.notice.getByRole('button', { name: 'Desfazer' });
  const ways = [() => game.press('Control+z'), () => undo.press('Space'), () => game.lose().then(ways[0])];
  for (const way of ways) {
    await game.press('r');
    await way();
    await isPaused(game);
    expect((await game.stored('game')).game).toMatchObject({ score: 120, pieces: 0 });
  }
});

test('“Desfazer” is a thumb’s width away from every touch control', async ({ game, page }) => {
  await start(game, { score: 120 });
  await game.press('r');
  for (const size of ['280x653', '320x568', '360x640', '568x320', '844x390', '360x320']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await game.tick(50);
    if (await game.overlayButton('Continuar').isVisible()) await game.press('p');
    const undo = await game.notice.getByRole('button', { name: 'Desfazer' }).boundingBox();
    for (const action of ['left', 'right', 'turn', 'softDrop', 'hardDrop']) {
      const { y } = await game.touchButton(action).boundingBox();
      expect(y - undo.y - undo.height, `${action} at ${size}`).toBeGreaterThan(60);
    }
  }
});

test('arrows and Space never reach “Reiniciar” on the pause, but Tab and Enter do', async ({ game }) => {
  await start(game, { score: 120 });
  await game.press('p');
  for (const arrow of ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp']) {
    await game.press(arrow);
    await expect(game.overlayButton(/Right|Down/.test(arrow) ? 'Ajustes' : 'Continuar')).toBeFocused();
  }
  await game.press('Tab', 'Enter');
  await expect(game.figure('score')).toHaveText('0');
});
