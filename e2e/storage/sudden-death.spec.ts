import { isDeepStrictEqual } from 'node:util';
import { fixture } from '../../tests/support/fixtures.ts';
import { MortalBrowser } from '../support/mortal-browser.ts';
import { bothStores, openGamesIn } from '../support/stores.ts';
import { test as base, expect } from '../support/test.ts';

const test = base.extend({
  mortal: async ({ site }, use, info) => {
    const mortal = new MortalBrowser(info.outputPath('profile'), site.url);
    await use(mortal);
    await mortal.close();
  },
});

/**
 * Two pieces reach the disk, by an orderly exit. Then the browser is killed just after `play`, and opened again.
 * Chromium may happen to write `localStorage` in between; that would prove nothing, so it is all done again.
 */
async function killedAfter(mortal, play) {
  let held = {};
  await expect(async () => {
    let game = await (await mortal.launch()).open({ realTime: true, seed: 1 });
    await game.press('r', 'Space', 'Space');
    await mortal.close();

    game = await (await mortal.launch()).open({ realTime: true, seed: 7 });
    await game.press('p');
    await play(game);
    held = await mortal.kill();

    await mortal.launch();
    const survived = await mortal.peek();
    if (isDeepStrictEqual(survived, held)) await mortal.close();
    expect(survived).not.toEqual(held);
  }).toPass();
  const [current, ...waiting] = openGamesIn(held);
  const data = { game: current, waiting, records: held.records };
  return { game: await mortal.game.open({ realTime: true, seed: 50 }), data };
}

test('a browser killed mid-game comes back at its last lock, with the record', async ({ mortal }) => {
  const { game, data } = await killedAfter(mortal, (game) => game.press('ArrowLeft', 'Space', 'Space', 'Space'));
  expect(data.game.game.pieces).toBeGreaterThanOrEqual(5);
  await expect(game.figure('score')).toHaveText(String(data.game.game.score));
  await expect(game.figure('record')).toHaveText(String(data.records.original));
  await expect(game.overlayButton('Continuar')).toBeVisible();
  expect([await game.stored('game'), game.errors]).toEqual([data.game, []]);
});

test("a browser killed just after a game's end counts it once, keeps its replay, and starts another", async ({
  mortal,
}) => {
  const { game, data } = await killedAfter(mortal, async (game) => {
    while (!(await game.stored('game')).game.over) await game.press('Space');
  });
  const { id } = data.game;
  await expect.poll(() => game.stored(`game-replay:${id}`)).toMatchObject({ code: expect.stringMatching(/^replay=/) });
  expect(await game.stored('finished')).toMatchObject([{ id, score: data.game.game.score }]);
  await expect(game.figure('score')).toHaveText('0');
  await expect(game.figure('record')).toHaveText(String(data.records.original));
  await expect(game.overlayButton('Continuar')).toBeHidden();
});

test("a browser killed just after accepting a challenge keeps it, and the player's own game", async ({ mortal }) => {
  const [{ code, nickname }] = JSON.parse(fixture('challenges-v1.json'));
  const { game, data } = await killedAfter(mortal, async (game) => {
    await game.press('Space');
    await game.page.goto(`${game.url}#${code}`);
    await game.page.getByRole('button', { name: 'Aceitar o desafio' }).click();
    await expect.poll(() => game.stored('waiting')).toHaveLength(1);
  });
  await expect(game.overlayButton('Voltar à minha partida')).toBeVisible();
  expect(await game.stored('game')).toEqual(data.game);
  expect(JSON.stringify((await bothStores(game.page)).database)).toContain(nickname);
  await game.overlayButton('Voltar à minha partida').click();
  const { id, game: own } = data.waiting[0];
  await expect(game.figure('score')).toHaveText(String(own.score));
  expect(await game.stored('game')).toMatchObject({ id, game: { ...own, pieces: 3 } });
});
