import { expect, it, vi } from 'vitest';
import * as analysis from '../../src/analysis/review.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { Recorder } from '../../src/service/recorder.ts';
import { Reviews } from '../../src/service/reviews.ts';
import { botGame } from '../support/bot.ts';
import { modelledGame, PLAYERS } from '../support/players.ts';
import { openTab, useFakeWorld, withData } from '../support/tab.ts';

useFakeWorld();

const [FIRST, SECOND] = [1, 2].map((seed) => botGame({ seed, pieces: 14 }));

const historyIn = (storage) => withData(openTab(storage)).history;

function afterGames(...games) {
  const { storage, store, history } = withData();
  for (const saved of games) new Recorder(store).record(saved);
  // The playouts are the slow part, and are tested elsewhere.
  const reviewOf = vi.fn((replay) => ({ summary: analysis.summarize(replay) }));
  const run = vi.fn(async (job) => job({ ...analysis, reviewOf }));
  return { storage, history, reviewOf, run, reviews: new Reviews(history, run) };
}

const own = (saved) => ({ timeline: Timeline.ofFinished(saved), gameId: saved.id });
const accuraciesIn = ({ games }) => games.map(({ review }) => review?.accuracy);

it("keeps the summary of the player's own game in the stored history, and analyses it once", async () => {
  const { reviews, reviewOf, storage } = afterGames(FIRST);
  const { summary } = await reviews.of(own(FIRST));
  await reviews.of(own(FIRST));
  expect(historyIn(storage).games[0].review).toEqual(summary);
  expect(reviewOf).toHaveBeenCalledOnce();
});

it("stores nothing for a friend's replay", async () => {
  const { reviews, history } = afterGames(FIRST);
  expect(await reviews.of({ timeline: Timeline.ofFinished(SECOND) })).toBeDefined();
  expect(accuraciesIn(history)).toEqual([undefined]);
});

it('gives an earlier game its summary along with a later one, and not before', async () => {
  const { reviews, history, run } = afterGames(FIRST, SECOND);
  expect(run).not.toHaveBeenCalled();
  await reviews.of(own(SECOND));
  await vi.waitFor(() => expect(accuraciesIn(history)).toEqual([expect.any(Number), expect.any(Number)]));
});

it('fails when the worker does, and tries again the next time', async () => {
  const { reviews, run } = afterGames(FIRST);
  run.mockRejectedValueOnce(new Error('The worker did not start.'));
  await expect(reviews.of(own(FIRST))).rejects.toThrow();
  expect(await reviews.of(own(FIRST))).toBeDefined();
});

it('does not go back to a game that is too short for a summary', async () => {
  const { reviews, run } = afterGames(botGame({ seed: 3, pieces: 2 }), FIRST);
  await reviews.of(own(FIRST));
  await vi.waitFor(() => expect(run).toHaveResolvedTimes(2));
  await reviews.of(own(FIRST));
  await vi.advanceTimersByTimeAsync(1000);
  expect(run).toHaveBeenCalledTimes(2);
});

it("finds a habit's three latest mistakes in the stored replays, and stores nothing", async () => {
  const games = [1, 2, 3].map((seed) => modelledGame(PLAYERS.slipping, seed).saved);
  const { reviews, history, storage } = afterGames(...games);
  await reviews.of(own(games[2]));
  await vi.waitFor(() => expect(accuraciesIn(history)).not.toContain(undefined), 20_000);
  await vi.advanceTimersByTimeAsync(10_000);
  const stored = new Map(storage.items);

  const found = await reviews.latestMistakes('slip');
  const order = found.map(({ game, moment }) => 1000 * games.findIndex(({ id }) => id === game.gameId) + moment.number);
  expect(found.map(({ moment }) => moment.cause.name)).toEqual(['slip', 'slip', 'slip']);
  expect(order).toEqual(order.toSorted((a, b) => b - a));
  expect(storage.items).toEqual(stored);
});
