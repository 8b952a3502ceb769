import { describe, expect, it, vi } from 'vitest';
import * as analysis from '../../src/analysis/review.ts';
import { mergeHistories } from '../../src/model/history-merge.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { Results } from '../../src/service/results.ts';
import { Reviews } from '../../src/service/reviews.ts';
import { collectBackup, mergeBackup } from '../../src/storage/backup.ts';
import { readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { SafeStorage } from '../../src/storage/safe-storage.ts';
import { Store } from '../../src/storage/store.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { storageWith } from '../support/storage.ts';

const [FIRST, SECOND] = [1, 2].map((seed) => botGame({ seed, pieces: 4 }));

const storeOn = (storage) => new Store(new SafeStorage(() => storage), () => {});
const resultsIn = (storage) => new Results(storeOn(storage));

function afterGames(...matches) {
  const storage = storageWith();
  const results = resultsIn(storage);
  for (const match of matches) results.record(match);
  results.flush();
  // The playouts are the slow part, and are tested elsewhere.
  const reviewOf = vi.fn((replay) => ({ summary: analysis.summarize(replay) }));
  const run = vi.fn(async (job) => job({ ...analysis, reviewOf }));
  return { storage, results, reviewOf, run, reviews: new Reviews(results, run) };
}

const accuraciesIn = ({ games }) => games.map(({ review }) => review?.accuracy);

it("keeps the summary of the player's own game in the stored history, and analyses it once", async () => {
  const { reviews, reviewOf, storage } = afterGames(FIRST);
  const { summary } = await reviews.of(Timeline.ofFinished(FIRST), FIRST.id);
  await reviews.of(Timeline.ofFinished(FIRST), FIRST.id);
  expect(resultsIn(storage).history.games[0].review).toEqual(summary);
  expect(reviewOf).toHaveBeenCalledOnce();
});

it("stores nothing for a friend's replay", async () => {
  const { reviews, results } = afterGames(FIRST);
  expect(await reviews.of(Timeline.ofFinished(SECOND))).toBeDefined();
  expect(accuraciesIn(results.history)).toEqual([undefined]);
});

it('gives an earlier game its summary along with a later one, and not before', async () => {
  const { reviews, results, run } = afterGames(FIRST, SECOND);
  expect(run).not.toHaveBeenCalled();
  await reviews.of(Timeline.ofFinished(SECOND), SECOND.id);
  await vi.waitFor(() => expect(accuraciesIn(results.history)).toEqual([expect.any(Number), expect.any(Number)]));
});

it('gives nothing when the worker fails, and tries again the next time', async () => {
  const { reviews, run } = afterGames(FIRST);
  run.mockRejectedValueOnce(new Error('The worker did not start.'));
  expect(await reviews.of(Timeline.ofFinished(FIRST), FIRST.id)).toBeUndefined();
  expect(await reviews.of(Timeline.ofFinished(FIRST), FIRST.id)).toBeDefined();
});

describe('a stored summary', () => {
  const review = { accuracy: 81, pieces: 40, causes: { slip: { count: 2, cost: 21 } } };
  const plain = afterGames(FIRST).results.history;
  const reviewed = (summary) => ({ ...plain, games: [{ ...plain.games[0], review: summary }] });

  it('comes with an import, and is not lost to one', () => {
    expect(mergeHistories(reviewed(undefined), reviewed(review)).games[0].review).toEqual(review);
    expect(mergeHistories(reviewed(review), reviewed({ ...review, accuracy: 5 })).games[0].review).toEqual(review);
    expect(mergeHistories(reviewed(review), plain).games[0].review).toEqual(review);
  });

  it('opens from a released backup, and goes into the next one', () => {
    const store = storeOn(storageWith());
    mergeBackup(store, readBackup(fixture('backup-with-reviews.json')));
    const { history, damage } = readBackup(writeBackup(collectBackup(store)));
    const released = JSON.parse(fixture('backup-with-reviews.json')).data.history.data;
    expect(history.games).toEqual(released.games);
    expect(history.games.map((game) => !!game.review)).toEqual([true, true, false]);
    expect(damage.parts).toEqual([]);
  });

  it('costs nothing but itself when it is damaged', () => {
    const { history } = resultsIn(storageWith({ history: reviewed({ ...review, accuracy: 'muita' }) }));
    expect(history).toEqual(plain);
  });
});
