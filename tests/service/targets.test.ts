import { describe, expect, it, vi } from 'vitest';
import { RECORDS } from '../../src/storage/records.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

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

describe('the record as a target', () => {
  it('is missing from a first game, and is that game in the next launch', () => {
    const { service, storage } = withData();
    expect(service.target.value).toBeUndefined();
    lose(service);
    expect(withData(openTab(storage)).service.target.value).toEqual({
      score: service.game.score,
      scores: service.current.scores,
    });
  });

  it('keeps the scores of a game that was restarted in the middle of a piece', () => {
    const { service } = withData();
    const scores = dropPieces(service, 3);
    service.command('softDrop');
    service.restart();
    expect(service.target.value).toEqual({ score: scores[2] + 1, scores });
  });

  it('stays the same while it is beaten, is passed once, and gives way in the next game', () => {
    const { service, events } = withData();
    const scores = dropPieces(service, 2);
    service.restart();
    lose(service);
    expect(service.target.value.scores).toEqual(scores);
    expect(events.filter((type) => /record|target/.test(type))).toEqual(['record', 'targetPassed']);
    const better = service.current.scores;
    service.restart();
    dropPieces(service, 1);
    service.restart();
    expect(service.target.value.scores).toEqual(better);
  });

  it('is only a goal when the scores are those of a lower record, and belongs to one pace', () => {
    const { service, store } = withData();
    dropPieces(service, 2);
    service.pause();
    store.of(RECORDS).add({ original: 900, calm: 0 });
    service.restart();
    expect(service.target.value).toEqual({ score: 900 });
    service.start({ pace: 'calm' });
    expect(service.target.value).toBeUndefined();
  });

  it('follows a record that was raised while the game waited', () => {
    const { service } = withData();
    dropPieces(service, 2);
    const { id } = service.current;
    service.start({ seed: 9 });
    lose(service);
    const { scores, game } = service.current;
    service.switchTo(id);
    expect([service.record, service.target.value]).toEqual([game.score, { score: game.score, scores }]);
  });

  it('costs a lock no further write', () => {
    const { service, storage } = withData();
    const setItem = vi.spyOn(storage, 'setItem');
    dropPieces(service, 1);
    expect(setItem.mock.calls.map(([key]) => key).filter((key) => !/:(open-game:.*|records)$/.test(key))).toEqual([]);
  });
});

it.each([
  ['scores', [5], [36, 68]],
  ['scores', [9, 3], [36, 68]],
  ['rival', { score: 'many' }, undefined],
])('opens a saved game whose %s is damaged (%#)', (name, damaged, repaired) => {
  const { service } = openTab();
  dropPieces(service, 2);
  const opened = openTab(storageWith({ game: { ...service.current, [name]: damaged } })).service;
  expect([opened.game, opened.current[name]]).toEqual([service.game, repaired]);
});
