import { expect, it, vi } from 'vitest';
import * as analysis from '../../src/analysis/review.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { Recorder } from '../../src/service/recorder.ts';
import { Reviews } from '../../src/service/reviews.ts';
import { botGame } from '../support/bot.ts';
import { openTab, useFakeWorld, withData } from '../support/tab.ts';

useFakeWorld();

const [FIRST, SECOND] = [1, 2].map((seed) => botGame({ seed, pieces: 4 }));

const historyIn = (storage) => withData(openTab(storage)).history;

function afterGames(...games) {
  const { storage, store, history } = withData();
  for (const saved of games) new Recorder(store).record(saved);
  // The playouts are the slow part, and are tested elsewhere.
  const reviewOf = vi.fn((replay) => ({ summary: analysis.summarize(replay) }));
  const run = vi.fn(async (job) => job({ ...analysis, reviewOf }));
  return { storage, history, reviewOf, run, reviews: new Reviews(history, run) };
}

const accuraciesIn = ({ games }) => games.map(({ review }) => review?.accuracy);

it("keeps the summary of the player's own game in the stored history, and analyses it once", async () => {
  const { reviews, reviewOf, storage } = afterGames(FIRST);
  const { summary } = await reviews.of(Timeline.ofFinished(FIRST), FIRST.id);
  await reviews.of(Timeline.ofFinished(FIRST), FIRST.id);
  expect(historyIn(storage).games[0].review).toEqual(summary);
  expect(reviewOf).toHaveBeenCalledOnce();
});

it("stores nothing for a friend's replay", async () => {
  const { reviews, history } = afterGames(FIRST);
  expect(await reviews.of(Timeline.ofFinished(SECOND))).toBeDefined();
  expect(accuraciesIn(history)).toEqual([undefined]);
});

it('gives an earlier game its summary along with a later one, and not before', async () => {
  const { reviews, history, run } = afterGames(FIRST, SECOND);
  expect(run).not.toHaveBeenCalled();
  await reviews.of(Timeline.ofFinished(SECOND), SECOND.id);
  await vi.waitFor(() => expect(accuraciesIn(history)).toEqual([expect.any(Number), expect.any(Number)]));
});

it('gives nothing when the worker fails, and tries again the next time', async () => {
  const { reviews, run } = afterGames(FIRST);
  run.mockRejectedValueOnce(new Error('The worker did not start.'));
  expect(await reviews.of(Timeline.ofFinished(FIRST), FIRST.id)).toBeUndefined();
  expect(await reviews.of(Timeline.ofFinished(FIRST), FIRST.id)).toBeDefined();
});
