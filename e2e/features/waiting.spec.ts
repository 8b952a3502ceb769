import { botGame } from '../../tests/support/bot.ts';
import { isPaused, start } from '../support/slow-game.ts';
import { expect, test } from '../support/test.ts';

const settings = { motion: 'reduced', muted: true };
const ROUND = { seed: 0, pace: 'original' };
const BACK = 'Voltar à minha partida';

/** A game under way, told from the others by its score. */
function scoring(score, rest = {}) {
  const saved = botGame({ pieces: 2, finish: false });
  return { ...saved, id: `game-${score}`, game: { ...saved.game, score }, ...rest };
}

const waitingScores = async (game) => (await game.stored('waiting')).map((saved) => saved.game.score).reverse();

function withoutSecondScript(game) {
  game.started = () => game.canvas.waitFor();
  return game.page.route(/features-.*\.js/, () => {});
}

async function discard(game, score) {
  await game.dialog.getByRole('button', { name: `Descartar a partida de ${score} pontos` }).click();
  await game.tick(500);
  await game.dialog.getByRole('button', { name: 'Descartar', exact: true }).click();
  await game.tick(500);
}

test('each of several waiting games can be chosen or thrown away', async ({ game }) => {
  const shelf = [scoring(101), scoring(102, { round: ROUND }), scoring(103)];
  await game.open({ stored: { settings, game: scoring(100), shelf } });
  await expect(game.overlayButton(BACK)).toHaveAccessibleDescription('103 pontos e mais 2 partidas');
  await game.overlayButton(BACK).click();
  await expect(game.dialog.getByRole('listitem')).toContainText([/103/, /102 pontos\s+Rodada Capivara Veloz/, /101/]);
  await game.tick(500);
  await game.dialog.getByRole('button', { name: /^101 pontos/ }).click();
  await expect(game.figure('score')).toHaveText('101');
  await expect(game.overlayButton('Continuar')).toBeFocused();

  await game.tick(500);
  await game.overlayButton(BACK).click();
  await game.dialog.getByRole('button', { name: 'Descartar a partida de 103 pontos' }).press('Enter');
  await expect(game.dialog.getByRole('button', { name: 'Manter' })).toBeFocused();
  await game.press('Enter');
  await expect(game.dialog.getByRole('button', { name: 'Descartar a partida de 103 pontos' })).toBeFocused();
  await game.tick(500);
  await discard(game, 103);
  await discard(game, 100);
  expect(await waitingScores(game)).toEqual([102]);
  await game.press('Escape');
  await expect(game.overlayButton(BACK)).toHaveAccessibleDescription('102 pontos · Capivara Veloz');
});

test('leaving a challenge and going back are one button when they do one thing', async ({ game }) => {
  await game.open({ stored: { settings, game: scoring(100, { round: ROUND }), shelf: [scoring(101)] } });
  await expect(game.overlayButton(BACK)).toHaveAccessibleDescription('101 pontos');
  await expect(game.overlayButton('Sair da rodada')).toBeHidden();
  await game.overlayButton(BACK).click();
  await expect(game.figure('score')).toHaveText('101');
  expect(await waitingScores(game)).toEqual([100]);
});

test('with 20 waiting, the player is asked before one more is added', async ({ game }) => {
  const shelf = Array.from({ length: 20 }, (_, index) => scoring(101 + index, { round: ROUND }));
  await game.open({ stored: { settings, game: scoring(100, { round: ROUND }), shelf } });
  await game.overlayButton('Sair da rodada').click();
  await expect(game.dialog).toContainText('Você já tem 20 partidas guardadas');
  await game.tick(500);
  await game.dialog.getByRole('button', { name: 'Cancelar' }).click();
  await expect(game.figure('score')).toHaveText('100');

  await game.tick(500);
  await game.overlayButton('Sair da rodada').click();
  await game.tick(500);
  await discard(game, 101);
  await expect(game.dialog).toBeHidden();
  await game.press('Space');
  await expect(game.figure('score')).toHaveText('36');
  expect(await waitingScores(game)).toEqual([...shelf.slice(1).map((saved) => saved.game.score), 100]);
});

test('a waiting game is reached from the pause and the result without the second script', async ({ game }) => {
  await withoutSecondScript(game);
  await game.open({ stored: { settings, game: scoring(100), shelf: [scoring(101)] } });
  await game.overlayButton(BACK).click();
  await expect(game.figure('score')).toHaveText('101');
  await game.press('p');
  await game.lose();
  await game.overlayButton(BACK).click();
  await expect(game.figure('score')).toHaveText('100');
});

test('“Jogar novamente” deals fresh pieces after a challenge, also without the second script', async ({ game }) => {
  await withoutSecondScript(game);
  await game.open({ stored: { settings, game: scoring(100, { round: ROUND }) } });
  await game.press('p');
  await game.lose();
  await game.overlayButton('Jogar novamente').click();
  const { round, game: next } = await game.stored('game');
  expect([round, next.pieces]).toEqual([undefined, 0]);
});

test('a record set in a restarted game is in the statistics, and can be watched', async ({ game, page }) => {
  await game.open({ stored: { settings } });
  await game.press('Space', 'Space', 'r');
  await game.openMenu('Estatísticas');
  await expect(game.dialog).toContainText(/68 pontos\s+Partida não terminada/);
  await game.tick(500);
  await game.dialog.getByRole('button', { name: 'Rever a partida de 68 pontos' }).click();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  await game.tick(1000);
  await expect(game.figure('score')).toHaveText('68');
});

test('the game that an undo replaces waits', async ({ game }) => {
  await start(game, { score: 120 });
  await game.press('r', 'Space', 'Space', 'Space', 'Space');
  const score = await game.figure('score').textContent();
  await game.notice.getByRole('button', { name: 'Desfazer' }).click();
  await isPaused(game);
  await expect(game.overlayButton(BACK)).toHaveAccessibleDescription(`${score} pontos`);
});
