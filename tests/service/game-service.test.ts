import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { newGame } from '../../src/engine/game.ts';
import { HISTORY_ENTRY } from '../../src/storage/history.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { anyPace, anySeed, anySteps } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

useFakeWorld();

describe('time', () => {
  it('starts at once, and sleeps on one timer until each deadline', () => {
    const { service, events } = openTab();
    wait(519);
    expect([service.phase, events, vi.getTimerCount()]).toEqual(['playing', [], 1]);
    wait(1);
    expect(events).toEqual(['fell']);
  });

  it('stands still while paused, with no timer, and takes no command', () => {
    const { service } = openTab();
    wait(300);
    service.pause();
    const { game } = service;
    service.command('hardDrop');
    expect(vi.getTimerCount()).toBe(0);
    wait(300_000);
    expect(service.game).toBe(game);
  });

  it('stays still for 800 ms after a resume, once a piece', () => {
    const { service } = openTab();
    service.pause();
    service.resume();
    wait(800 + 519);
    expect(service.game.piece.row).toBe(0);
    service.pause();
    service.resume();
    wait(1);
    expect(service.game.piece.row).toBe(1);
  });

  it('waits again after an interruption, such as the phone turning', () => {
    const { service } = openTab();
    service.pause();
    service.resume();
    wait(800 + 519);
    service.interrupt();
    service.resume();
    wait(800);
    expect(service.game.piece.row).toBe(0);
  });

  it('runs again at the first command after a resume', () => {
    const { service } = openTab();
    service.pause();
    service.resume();
    wait(100);
    service.command('left');
    wait(520);
    expect(service.game.piece.row).toBe(1);
  });

  it.each([
    [250, 770],
    [251, 520],
    [300_000, 520],
  ])('woken %i ms late, advances to %i ms', (late, time) => {
    const { service } = openTab();
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 520 + late);
    vi.advanceTimersToNextTimer();
    expect(service.game).toMatchObject({ time, piece: { row: 1 } });
  });
});

describe('records', () => {
  it('shows one as it rises, stores it with its game, and announces passing an earlier one once', () => {
    const { service, storage, events } = openTab(storageWith({ records: { original: 2, calm: 9 } }));
    for (let row = 0; row < 5; row++) service.command('softDrop');
    expect(service.record).toBe(5);
    service.pause();
    expect(openTab(storage).store.of(RECORDS).get()).toEqual({ original: 5, calm: 9 });
    expect(events.indexOf('record')).toBe(3);
    expect(events.lastIndexOf('record')).toBe(3);
  });

  it('announces none that an import has already passed', () => {
    const { service, store, events } = openTab(storageWith({ records: { original: 2, calm: 0 } }));
    store.of(RECORDS).add({ original: 900, calm: 0 });
    service.reload();
    service.command('hardDrop');
    expect(events).not.toContain('record');
  });

  it('changes pace, and record, only with the next game', () => {
    const { service, preferences } = openTab(storageWith({ records: { original: 700, calm: 9 } }));
    preferences.change({ pace: 'calm' });
    expect([service.game.pace, service.record]).toEqual(['original', 700]);
    service.restart();
    expect([service.game.pace, service.record]).toEqual(['calm', 9]);
  });
});

describe('saves', () => {
  it('restored at any point of any game, plays on just as if it had never been closed', () => {
    const playWithBreak = (seed, pace, before, after, reopen) => {
      vi.clearAllTimers();
      crypto.getRandomValues.mockImplementation((array) => array.fill(seed));
      let { service, storage } = openTab(storageWith({ settings: { pace } }));
      const perform = (step) => (typeof step === 'number' ? wait(step) : service.command(step));
      ['left', ...before].forEach(perform);
      if (service.phase === 'ended') return undefined;
      if (reopen) {
        service.pause();
        ({ service } = openTab(storage));
        expect(service.phase).toBe('paused');
        service.resume();
      }
      ['turn', ...after].forEach(perform);
      service.pause();
      return [service.game, service.current.log];
    };
    const short = anySteps.map((steps) => steps.slice(0, 70));
    fc.assert(
      fc.property(anySeed, anyPace, short, anySteps, (...game) => {
        const straight = playWithBreak(...game, false);
        fc.pre(straight !== undefined);
        expect(playWithBreak(...game, true)).toEqual(straight);
      }),
    );
  });

  it('is saved on every lock', () => {
    const { service, storage } = openTab();
    service.command('hardDrop');
    expect(openTab(storage).service.game).toEqual(service.game);
  });

  it('is played and saved even if a listener throws', () => {
    const reportError = vi.fn();
    vi.stubGlobal('reportError', reportError);
    const { service, storage } = openTab();
    service.subscribe(() => decodeURI('%'));
    service.command('softDrop');
    service.pause();
    vi.unstubAllGlobals();
    expect(openTab(storage).service.game.score).toBe(1);
    expect(reportError).toHaveBeenCalledWith(expect.any(URIError));
  });

  it('starts a new game after a finished one', () => {
    const { service, storage } = openTab();
    lose(service);
    expect(openTab(storage).service).toMatchObject({ phase: 'playing', game: { score: 0 }, record: service.record });
  });
});

describe('two tabs that are never told of each other', () => {
  function twoTabs() {
    const stale = openTab();
    stale.service.command('hardDrop');
    const newer = openTab(stale.storage);
    newer.service.resume();
    newer.service.command('hardDrop');
    newer.service.command('hardDrop');
    return { stale, newer };
  }

  it.each([
    ['pausing', (service) => service.pause()],
    ['locking a piece', (service) => service.command('hardDrop')],
  ])('the stale one follows the newer game on %s', (_, act) => {
    const { stale, newer } = twoTabs();
    act(stale.service);
    expect(stale.service).toMatchObject({ phase: 'paused', game: newer.service.game });
    expect(openTab(newer.storage).service.game).toEqual(newer.service.game);
  });

  it('a restart in the stale one can be undone to the newer game', () => {
    const { stale, newer } = twoTabs();
    stale.service.restart();
    stale.service.undoRestart();
    expect(stale.service.game).toEqual(newer.service.game);
  });

  it('a game finishes once', () => {
    const { stale, newer } = twoTabs();
    lose(newer.service);
    lose(stale.service);
    const { score, pieces } = newer.service.game;
    expect(withData(openTab(stale.storage)).history.games).toMatchObject([{ score, pieces }]);
  });

  it('a record never falls, and the settings of both are kept', () => {
    const { stale, newer } = twoTabs();
    newer.preferences.change({ ghost: false });
    stale.service.command('softDrop');
    stale.preferences.change({ symbols: true });
    const later = openTab(stale.storage);
    expect(later.service.record).toBe(newer.service.game.score);
    expect(later.preferences.value).toMatchObject({ ghost: false, symbols: true });
  });
});

describe('starting from a given deal', () => {
  it('deals that seed at that pace, whatever the setting says, and leaves the setting alone', () => {
    const { service, preferences } = openTab();
    service.start({ seed: 77, pace: 'calm' });
    expect([service.game, service.current.log.seed, preferences.value.pace]).toEqual([
      newGame(77, 'calm'),
      77,
      'original',
    ]);
  });

  it('counts two games of one seed apart, even in the same millisecond', () => {
    const { service, store } = openTab();
    for (let attempt = 0; attempt < 2; attempt++) {
      service.start({ seed: 77 });
      lose(service);
    }
    expect(store.of(HISTORY_ENTRY).all).toHaveLength(2);
  });
});

it('publishes a command once, together with the fall that was due before it', () => {
  const { service, controls } = openTab();
  const heard = [];
  service.subscribe((moment) => heard.push(Object.keys(moment)));
  controls.press('key', 'turn');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 600);
  service.command('left');
  expect(heard).toEqual([['turned'], ['fell', 'moved']]);
});
