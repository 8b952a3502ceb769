import { describe, expect, it } from 'vitest';
import { ranking, sequenceOf } from '../../src/model/history.ts';
import { progressOf } from '../../src/model/progress.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { HISTORY_ENTRY } from '../../src/storage/history.ts';
import { drop, Phone } from '../support/phone.ts';
import { playedHistory } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

useFakeWorld();

it('has a game as it ends, with a replay that can be watched before it is encoded', async () => {
  const { service, history } = withData();
  lose(service);
  const { id, game } = service.current;
  expect([history.games, history.totals]).toMatchObject([
    [{ id, score: game.score }],
    { games: 1, pieces: game.pieces },
  ]);
  expect(Timeline.read(await history.replayCode(id)).result).toEqual(game);
});

it('keeps every replay, and holds none in memory', async () => {
  const phone = new Phone();
  const { service } = await phone.open();
  for (let game = 0; game < 40; game++) {
    lose(service);
    service.start();
  }
  const { history, store } = await phone.reopen();
  const results = await Promise.all(
    history.games.map(async ({ id }) => Timeline.read(await history.replayCode(id)).result.score),
  );
  expect(results).toEqual(history.games.map(({ score }) => score));
  expect([results.length, store.collections.find(({ kind }) => kind.name === 'game-replay').all]).toEqual([40, []]);
  expect(await history.idOfReplay(await history.replay(history.games[3].id))).toBe(history.games[3].id);
});

it('keeps a review that comes later', async () => {
  const phone = new Phone();
  const { service, history } = await phone.open();
  const review = { accuracy: 81, pieces: 40, causes: { slip: { count: 2, cost: 21 } } };
  lose(service);
  history.addReview(service.current.id, review);
  expect((await phone.reopen()).history.games).toMatchObject([{ review }]);
});

it('counts a game that nobody touched for nothing', () => {
  const { service, history, storage } = withData();
  while (service.phase === 'playing') wait(5000);
  expect([history.totals.games, withData(openTab(storage)).history.totals.games]).toEqual([0, 0]);
});

it('compares a pace’s latest games with the ten before, however many of the other pace came between', () => {
  const calm = (count, score) => Array(count).fill({ pace: 'calm', score });
  const { store, history } = withData();
  store
    .of(HISTORY_ENTRY)
    .add(...playedHistory([...calm(10, 5000), ...calm(90, 1400), ...Array(500).fill({}), ...calm(10, 2000)]).games);
  expect(progressOf(sequenceOf(history.games, 'calm'), 'calm')).toMatchObject({ before: 1400, recent: 2000 });
  expect(ranking(history.games, 'calm').map(({ id }) => id)).toEqual(
    Array.from({ length: 10 }, (_, at) => `past-${at}`),
  );
});

describe('a record whose game was not finished', () => {
  it.each([
    ['paused', (service) => service.pause()],
    ['waiting', (service) => service.start({ seed: 5 })],
    ['restarted', (service) => service.restart()],
    ['thrown away', (service) => [service.start({ seed: 5 }), service.discard(service.waiting[0].id)]],
  ])('is kept with that game when it is %s, and counts in no total', (_, leave) => {
    const { service, storage } = openTab();
    drop(service, 3);
    const { game } = service;
    leave(service);
    const { history } = withData(openTab(storage));
    expect([history.unfinishedRecord('original'), history.totals.games]).toMatchObject([
      { score: game.score, unfinished: { game } },
      0,
    ]);
  });

  it('gives way to a finished game that reaches it', () => {
    const { service, history } = withData();
    drop(service, 3);
    service.restart();
    lose(service);
    expect(history.unfinishedRecord('original')).toBeUndefined();
  });

  it('has only its score, if an earlier release restarted it', () => {
    const { history } = withData(openTab(storageWith({ records: { original: 900, calm: 0 } })));
    expect(history.unfinishedRecord('original')).toEqual({ pace: 'original', score: 900 });
  });
});
