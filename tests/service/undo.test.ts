import { describe, expect, it } from 'vitest';
import { lose, openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

describe('undoing a restart', () => {
  function restarted() {
    const tab = openTab();
    tab.service.command('hardDrop');
    tab.service.command('hardDrop');
    const { current: match } = tab.service;
    tab.service.restart();
    return { ...tab, match };
  }

  it('brings the game back, paused, logged and stored', () => {
    const { service, storage, match } = restarted();
    wait(2000);
    service.undoRestart();
    expect(service).toMatchObject({ phase: 'paused', current: { ...match, savedAt: Date.now() }, undoable: undefined });
    expect(openTab(storage).service.game).toEqual(match.game);
  });

  it('is offered only for a game that was started, and for 6 s of play', () => {
    const fresh = openTab().service;
    fresh.restart();
    expect(fresh.undoable).toBeUndefined();

    const { service } = restarted();
    service.pause();
    wait(60_000);
    expect(service.undoable).toBeDefined();
    service.resume();
    wait(800 + 5700);
    expect(service.undoable).toBeDefined();
    wait(600);
    expect(service.undoable).toBeUndefined();
  });

  it('is offered for pieces that were placed with no points', () => {
    const { service } = openTab();
    service.command('left');
    while (service.game.pieces < 4) wait(500);
    service.restart();
    expect(service.undoable.game).toMatchObject({ score: 0, pieces: 4 });
  });

  it('survives a reload, and can be used once', () => {
    const { storage, match } = restarted();
    const { service } = openTab(storage);
    service.undoRestart();
    expect([service.game, openTab(storage).service.undoable]).toEqual([match.game, undefined]);
  });

  it('survives a second restart', () => {
    const { service, match } = restarted();
    service.command('softDrop');
    service.restart();
    service.undoRestart();
    expect(service.current).toEqual(match);
  });

  it.each([
    ['on the result', ({ service }) => service],
    ['in the game after it', ({ service }) => [service.start(), service].pop()],
    ['after a reload', ({ storage }) => openTab(storage).service],
  ])('survives losing the new game at once, %s', (_, goOn) => {
    const tab = restarted();
    lose(tab.service);
    wait(60_000);
    const service = goOn(tab);
    service.undoRestart();
    expect([service.phase, service.game, service.undoable]).toEqual(['paused', tab.match.game, undefined]);
  });

  it('does not come back with a game that is lost after the offer ran out', () => {
    const { service, storage } = restarted();
    wait(6600);
    lose(service);
    expect([service.undoable, openTab(storage).service.undoable]).toEqual([undefined, undefined]);
  });
});
