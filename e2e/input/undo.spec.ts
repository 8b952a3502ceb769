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
