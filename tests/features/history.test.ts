import { expect, it, vi } from 'vitest';
import { updateHistory, updateHistoryWhenIdle } from '../../src/features/history/index.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { HISTORY, REPLAY } from '../../src/storage/history.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

it('takes in a finished game with no page at all', () => {
  const tab = openTab();
  lose(tab.service);
  updateHistory(tab);
  expect(tab.store.read(HISTORY).games).toMatchObject([{ score: tab.service.game.score }]);
});

it('makes the replay in slices, and counts the game once if the statistics ask for it meanwhile', async () => {
  const tab = openTab();
  lose(tab.service);
  let time = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 5));
  const sliced = updateHistoryWhenIdle(tab);
  await Promise.resolve();
  expect(tab.store.read(HISTORY)).toBeUndefined();
  updateHistory(tab);
  await sliced;
  const { id, game } = tab.service.match;
  expect([tab.store.read(HISTORY).games.length, Timeline.read(tab.store.read(REPLAY, id)).result]).toEqual([1, game]);
});
