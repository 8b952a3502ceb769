import { describe, expect, it, vi } from 'vitest';
import { Timeline } from '../../src/replay/timeline.ts';
import { HISTORY, REPLAY } from '../../src/storage/history.ts';
import { FINISHED } from '../../src/storage/saved-game.ts';
import { botGame } from '../support/bot.ts';
import { storedByVersion1 } from '../support/fixtures.ts';
import { CHALLENGE, drop } from '../support/phone.ts';
import { statesAfterEachWrite, storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

function replayOf({ results }, id) {
  return Timeline.read(results.replayCode(id)).result;
}

describe('a finished game', () => {
  it('is in the history as it ends, and subscribers hear of it', () => {
    const { service } = openTab();
    const heard = [];
    service.results.subscribe(() => heard.push(service.results.totals.games));
    lose(service);
    expect(service.results.history.games).toMatchObject([{ id: service.current.id, score: service.game.score }]);
    expect(heard).toEqual([1]);
  });

  it('has its replay encoded later, and can be watched meanwhile', async () => {
    const { service, store } = openTab();
    lose(service);
    const { id, game } = service.current;
    expect([store.ids(REPLAY), service.results.hasReplay(id), replayOf(service, id)]).toEqual([[], true, game]);
    await new Promise((resolve) => service.results.subscribe(resolve));
    expect([store.ids(REPLAY), store.ids(FINISHED), replayOf(service, id)]).toEqual([[id], [], game]);
  });

  it('is recorded once and whole, whichever write the page is killed after', () => {
    const { service, storage } = openTab();
    service.start(CHALLENGE);
    const states = statesAfterEachWrite(storage, () => {
      lose(service);
      service.results.flush();
    });
    const { id, game } = service.current;
    const afterTheEnd = states.slice(states.findIndex((state) => openTab(state.clone()).store.read(FINISHED, id)));
    expect(afterTheEnd.length).toBeGreaterThan(5);
    for (const state of afterTheEnd) {
      openTab(state).service.results.flush();
      const later = openTab(state);
      expect(later.service.current.id).not.toBe(id);
      expect([later.service.results.totals.games, replayOf(later.service, id)]).toEqual([1, game]);
      expect(later.service.results.rivalAt('calm')).toEqual({ score: game.score, scores: service.current.scores });
      expect(state.getItem('blocos-de-bolso:attempts')).toBe(storage.getItem('blocos-de-bolso:attempts'));
    }
  });

  it('is kept whole until the history has been stored', () => {
    const { store, storage, service } = openTab();
    store.write(FINISHED, botGame({ pieces: 0 }), botGame({ pieces: 0 }).id);
    storage.quota = storage.used;
    service.results.flush();

    storage.quota = Number.POSITIVE_INFINITY;
    const later = openTab(storage);
    later.service.results.flush();
    expect([later.service.results.totals.games, later.store.ids(FINISHED)]).toEqual([1, []]);
  });

  it('takes later notes, which encoding its replay does not undo', () => {
    const { service, store } = openTab();
    lose(service);
    const listener = vi.fn();
    service.results.subscribe(listener);
    service.results.annotate(service.current.id, { endedAt: 5 });
    expect(listener).toHaveBeenCalledOnce();
    service.results.flush();
    expect(store.read(HISTORY).games).toMatchObject([{ endedAt: 5, score: service.game.score }]);
  });
});

it('records each game once, keeping replays of the ten best and the last ten', () => {
  const { store, service } = openTab();
  const matches = Array.from({ length: 22 }, (_, index) => botGame({ seed: index + 1, pieces: index < 10 ? 20 : 0 }));
  for (const match of [...matches, matches[21]]) {
    service.results.record(match);
    service.results.flush();
  }
  expect([service.results.totals.games, store.ids(FINISHED)]).toEqual([22, []]);
  expect(store.ids(REPLAY)).toEqual([...matches.slice(0, 10), ...matches.slice(12)].map(({ id }) => id));
  expect(replayOf(service, matches[0].id)).toEqual(matches[0].game);
});

it('loses no replay to a damaged history', () => {
  const { store, service } = openTab(storageWith({ ...storedByVersion1(), history: 'damaged' }));
  service.results.flush();
  expect(store.ids(REPLAY)).toHaveLength(3);
});

it('brings damaged records back', () => {
  const { service } = openTab(storageWith({ ...storedByVersion1(), records: 'damaged' }));
  expect(service.results.records).toEqual({ original: 1690, calm: 1062 });
});

describe('a record whose game was not finished', () => {
  it.each([
    ['restarted', (service) => service.restart()],
    ['paused', (service) => service.pause()],
    ['left waiting', (service) => service.start(CHALLENGE)],
  ])('is kept with that game when it is %s, and counts in no total', (_, act) => {
    const { service, storage } = openTab();
    drop(service, 3);
    const { id, game, log } = service.current;
    act(service);
    const { results } = openTab(storage).service;
    expect(results.unfinishedRecord('original')).toMatchObject({ score: game.score, match: { id, game, log } });
    expect([results.unfinishedRecord('calm'), results.totals.games]).toEqual([undefined, 0]);
  });

  it('gives way to a finished game that reaches it', () => {
    const { service } = openTab();
    drop(service, 3);
    service.restart();
    lose(service);
    expect(service.results.unfinishedRecord('original')).toBeUndefined();
  });

  it('has only its score, if an earlier release restarted it', () => {
    const { service } = openTab(storageWith({ records: { original: 900, calm: 0 } }));
    expect(service.results.unfinishedRecord('original')).toEqual({ score: 900, match: undefined });
  });
});
