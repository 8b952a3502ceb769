import { describe, expect, it, vi } from 'vitest';
import { newGame } from '../../src/engine/game.ts';
import { ATTEMPT, HISTORY_ENTRY } from '../../src/storage/history.ts';
import { drop } from '../support/phone.ts';
import { lose, openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const DEAL = { seed: 77, pace: 'calm' };

/** A tab that was well into its own game when it accepted the challenge. */
function interrupted() {
  const tab = openTab();
  tab.service.command('hardDrop');
  wait(7000);
  tab.service.command('left');
  const { game, log, scores, id } = tab.service.current;
  tab.service.start(DEAL);
  return { ...tab, own: { game, log, scores, id } };
}

describe('a game of a round, with the first script alone', () => {
  it('waits for the first input, also after a pause and a reload', () => {
    const { storage } = interrupted();
    vi.clearAllTimers();
    const { service } = openTab(storage);
    for (const act of ['resume', 'pause', 'resume', 'restart']) {
      service[act]();
      wait(60_000);
      expect(service.game).toEqual(newGame(77, 'calm'));
    }
    expect([service.awaitsFirstMove, service.waitMs > 0]).toEqual([true, true]);
    service.command('left');
    wait(1000);
    expect([service.awaitsFirstMove, service.waitMs, service.game.piece.row]).toEqual([false, 0, 1]);
  });

  it('is passed once, sets the record, and is counted like any game', () => {
    const { service, store, events, preferences } = interrupted();
    service.target.value = { score: 50, marks: [{ name: 'Capivara', score: 50 }] };
    lose(service);
    expect(events.filter((type) => type === 'targetPassed')).toHaveLength(1);
    expect([service.record, store.of(HISTORY_ENTRY).all.map(({ id }) => id)]).toEqual([
      service.game.score,
      [service.current.id],
    ]);
    service.start();
    expect([service.game.pace, preferences.value.pace]).toEqual(['original', 'original']);
    expect(service.current.round).toBeUndefined();
  });

  it('counts the attempts that locked a piece, each once', () => {
    const { service, store } = interrupted();
    service.command('softDrop');
    service.restart();
    service.command('hardDrop');
    service.restart();
    service.undoRestart();
    service.resume();
    service.command('hardDrop');
    service.restart();
    lose(service);
    service.restart();
    expect(store.of(ATTEMPT).all).toMatchObject([
      { seed: 77, pace: 'calm', over: false, score: 68 },
      { seed: 77, pace: 'calm', over: true },
    ]);
  });

  it('is an attempt after a crash, though it never paused', () => {
    const { service, storage } = interrupted();
    drop(service, 3);
    expect(openTab(storage).store.of(ATTEMPT).all).toMatchObject([{ ...DEAL, score: service.game.score, over: false }]);
  });

  it('is left for a fresh game when none waits', () => {
    const { service } = openTab();
    service.start(DEAL);
    expect(service.waiting).toEqual([]);
    service.leaveRound();
    expect(service).toMatchObject({ phase: 'playing', awaitsFirstMove: false, game: { pace: 'original' } });
  });
});

describe('the own game', () => {
  it('comes back exact, after retries, another challenge and a reload', () => {
    const { service, storage, own } = interrupted();
    expect(service.undoable).toBeUndefined();
    service.command('hardDrop');
    service.restart();
    service.start({ ...DEAL, seed: 78 });
    lose(service);
    const later = openTab(storage).service;
    later.switchTo(own.id);
    expect(later).toMatchObject({ phase: 'paused', current: own, waiting: [] });
  });

  it('waits again when the player goes back to the attempt that they left', () => {
    const { service, own } = interrupted();
    service.command('hardDrop');
    const { id, game } = service.current;
    service.leaveRound();
    service.switchTo(id);
    expect(service).toMatchObject({ game, waiting: [own] });
  });

  it('does not offer an attempt again that was brought back, and has ended since', () => {
    const { service, storage } = interrupted();
    service.command('hardDrop');
    const { id } = service.current;
    service.leaveRound();
    service.switchTo(id);
    service.resume();
    lose(service);
    const later = openTab(storage).service;
    later.switchTo(later.waiting[0].id);
    expect([later.undoable, later.waiting]).toEqual([undefined, []]);
  });

  it('is what undo brings back, if it is restarted just after a better attempt was left', () => {
    const { service, own } = interrupted();
    drop(service, 4);
    service.leaveRound();
    service.restart();
    expect(service.undoable).toMatchObject(own);
  });

  it('is not restarted by a tab that has yet to hear that it is back', () => {
    const { service, storage, own } = interrupted();
    openTab(storage).service.leaveRound();
    service.leaveRound();
    expect(service.current).toMatchObject(own);
  });

  it('has a record to beat that was set while it waited', () => {
    const { service, events, own } = interrupted();
    service.start({ ...DEAL, pace: 'original' });
    drop(service, 3);
    const { record } = service;
    service.leaveRound();
    expect(service.current).toMatchObject({ ...own, recordToBeat: record });
    events.length = 0;
    drop(service, 5);
    expect(events.filter((type) => type === 'record')).toHaveLength(1);
  });

  it('waits even when storage has no room for a second copy', () => {
    const { service, storage } = openTab();
    for (let turn = 0; turn < 500; turn++) service.command('turn');
    service.command('hardDrop');
    const { game } = service;
    storage.quota = storage.used + 1000;
    service.start(DEAL);
    expect(openTab(storage).service.waiting[0].game).toEqual(game);
  });
});
