import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Timeline } from '../../src/replay/timeline.ts';
import { ReplayPlayer } from '../../src/service/replay-player.ts';
import { botGame } from '../support/bot.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

/** At top speed, 60 ms a row, with an I one row above the gap. The next piece is another I. */
function aboutToClear(rest = {}) {
  const game = gameWith({ stack: 'SSS....ZZZ', kind: 'I', at: { row: 17 }, score: 5000, ...rest });
  const tab = openTab(storageWith({ game: savedGameOf(game) }));
  tab.service.resume();
  return tab;
}

function afterHardDrop() {
  const tab = aboutToClear();
  tab.controls.tap('hardDrop');
  return tab;
}

/** The piece rests for its 500 ms and locks by itself. */
function afterOwnLock() {
  const tab = aboutToClear();
  tab.controls.tap('softDrop');
  wait(500);
  expect(tab.service.game.lines).toBe(1);
  return tab;
}

describe('after a clear', () => {
  it.each([afterHardDrop, afterOwnLock])('the next piece waits at the top for 300 ms, on one timer (%#)', (clear) => {
    const { service } = clear();
    const { time } = service.game;
    wait(299);
    expect([service.isSettling, vi.getTimerCount()]).toEqual([true, 1]);
    wait(60);
    expect([service.isSettling, service.game.piece.row]).toEqual([false, 0]);
    wait(1);
    expect(service.game).toMatchObject({ time: time + 60, piece: { row: 1 } });
  });

  it('it also waits when the timer of the lock comes late', () => {
    const { service, controls } = aboutToClear();
    controls.tap('softDrop');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 500 + 200);
    vi.advanceTimersToNextTimer();
    expect([service.game.lines, service.game.piece.row, service.waitMs]).toEqual([1, 0, 100]);
  });

  it('a lock that clears nothing brings no wait', () => {
    const { service } = aboutToClear({ stack: '' });
    service.command('hardDrop');
    wait(60);
    expect(service.game.piece.row).toBe(1);
  });

  it.each([
    ['a press', (controls) => controls.press('key', 'left')],
    ['a gesture step', (controls) => controls.tap('left')],
  ])('%s ends the wait at once', (_, act) => {
    const { service, controls } = afterHardDrop();
    wait(100);
    act(controls);
    expect([service.isSettling, service.game.piece.column]).toEqual([false, 2]);
    wait(60);
    expect(service.game.piece.row).toBe(1);
  });

  it('the repeats of a held key wait, and then go on', () => {
    const { service, controls } = aboutToClear({ at: { row: 18 } });
    controls.press('key', 'left');
    controls.tap('hardDrop');
    wait(299);
    expect([service.isSettling, service.game.piece.column]).toEqual([true, 3]);
    wait(200);
    expect(service.game.piece.column).toBe(0);
  });

  it('a pause ends the wait, and the resume has its own', () => {
    const { service } = afterHardDrop();
    service.pause();
    expect([service.isSettling, vi.getTimerCount()]).toEqual([false, 0]);
    service.resume();
    expect([service.isSettling, service.waitMs]).toEqual([false, 800]);
  });
});

describe('the guard against a late hard drop', () => {
  it('lasts 150 ms of real time, whenever a press ends the wait', () => {
    const anyMs = fc.integer({ min: 0, max: 300 });
    fc.assert(
      fc.property(fc.option(anyMs), anyMs, (moveAfter, dropAfter) => {
        vi.clearAllTimers();
        const { controls } = afterOwnLock();
        wait(moveAfter ?? 0);
        if (moveAfter !== null) controls.tap('left');
        wait(dropAfter);
        expect(controls.tap('hardDrop')).toBe((moveAfter ?? 0) + dropAfter >= 150);
      }),
      {
        examples: [
          [null, 149],
          [null, 150],
          [100, 50],
        ],
      },
    );
  });

  it('leaves the next piece waiting, since the drop was not meant for it', () => {
    const { service, controls } = afterOwnLock();
    wait(100);
    controls.tap('hardDrop');
    expect([service.isSettling, service.waitMs]).toEqual([true, 200]);
  });

  it('is not prolonged by the wait after a resume either', () => {
    const { service, controls } = afterOwnLock();
    service.pause();
    service.resume();
    wait(150);
    expect(controls.tap('hardDrop')).toBe(true);
  });

  it('logs a drop where the rules allow it, so that the game still replays', () => {
    const { service, controls } = openTab();
    while (service.game.pieces === 0) wait(1);
    service.pause();
    service.resume();
    wait(200);
    controls.tap('hardDrop');
    expect(Timeline.ofFinished(service.current).seek(service.game.time).game).toMatchObject({ pieces: 2 });
  });
});

it.each([1, 2])('a replay at %d× waits after each clear too', (speed) => {
  const { service } = openTab();
  const player = new ReplayPlayer(service, Timeline.ofFinished(botGame({ seed: 9, pieces: 30 })));
  player.play();
  player.setSpeed(speed);
  while (service.game.lines === 0) wait(1);
  const { game } = service;
  wait(300 / speed - 1);
  player.setSpeed(speed);
  expect([service.game, service.isSettling]).toEqual([game, true]);
  wait(600);
  expect([service.game.time > game.time, service.isSettling]).toEqual([true, false]);
});

describe('a turn that does not fit', () => {
  it.each(['turn', 'turnBack'])('is reported and not logged (%s)', (command) => {
    const { service, events } = aboutToClear({ at: { row: 18 } });
    const { current: match } = service;
    expect(service.command(command)).toBe(false);
    expect([events, service.current.log, service.game]).toEqual([['turnRefused'], match.log, match.game]);
  });

  it('is told apart from a move against the wall', () => {
    const { service, events } = aboutToClear({ at: { row: 18 } });
    service.command('left');
    expect(events).toEqual([]);
  });
});
