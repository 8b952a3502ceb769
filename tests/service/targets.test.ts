import { describe, expect, it, vi } from 'vitest';
import { RECORDS } from '../../src/storage/records.ts';
import { SAVED_GAME } from '../../src/storage/saved-game.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

function dropPieces(service, count) {
  return Array.from({ length: count }, () => {
    service.command('hardDrop');
    return service.game.score;
  });
}

it('lists the score after each piece, however it locks, and through a reload', () => {
  const { service, storage } = openTab();
  const [first] = dropPieces(service, 1);
  service.command('softDrop');
  expect(service.current.scores).toEqual([first]);
  while (service.game.pieces < 2) wait(100);
  expect(openTab(storage).service.current.scores).toEqual([first, first + 1]);
});

describe('the record as a rival', () => {
  it('is missing from a first game, and is that game in the next launch', () => {
    const { service, storage } = openTab();
    expect(service.current.rival).toBeUndefined();
    lose(service);
    expect(openTab(storage).service.current.rival).toEqual({
      score: service.game.score,
      scores: service.current.scores,
    });
  });

  it('keeps the scores of a game that was restarted in the middle of a piece', () => {
    const { service } = openTab();
    const scores = dropPieces(service, 3);
    service.command('softDrop');
    service.restart();
    expect(service.current.rival).toEqual({ score: scores[2] + 1, scores });
  });

  it('stays the same while it is beaten, is passed once, and gives way in the next game', () => {
    const { service, events } = openTab();
    const scores = dropPieces(service, 2);
    service.restart();
    lose(service);
    expect(service.current.rival.scores).toEqual(scores);
    expect(events.filter((type) => /record|target/.test(type))).toEqual(['record', 'targetPassed']);
    const better = service.current.scores;
    service.restart();
    dropPieces(service, 1);
    service.restart();
    expect(service.current.rival.scores).toEqual(better);
  });

  it('is only a goal when the scores are those of a lower record, and belongs to one pace', () => {
    const { service, store } = openTab();
    dropPieces(service, 2);
    service.pause();
    store.write(RECORDS, { original: 900, calm: 0 });
    service.restart();
    expect(service.current.rival).toEqual({ score: 900 });
    service.start({ pace: 'calm' });
    expect(service.current.rival).toBeUndefined();
  });

  it('costs a lock no further write', () => {
    const { service, storage } = openTab();
    const setItem = vi.spyOn(storage, 'setItem');
    dropPieces(service, 1);
    expect(setItem.mock.calls.map(([key]) => key).filter((key) => !/:(game|records)$/.test(key))).toEqual([]);
  });
});

it.each([
  ['scores', [5], [36, 68]],
  ['scores', [9, 3], [36, 68]],
  ['rival', { score: 'many' }, undefined],
])('opens a saved game whose %s is damaged (%#)', (name, damaged, repaired) => {
  const { service, store } = openTab();
  dropPieces(service, 2);
  const opened = openTab(storageWith({ game: { ...store.read(SAVED_GAME), [name]: damaged } })).service;
  expect([opened.game, opened.current[name]]).toEqual([service.game, repaired]);
});
