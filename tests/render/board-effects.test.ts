import { describe, expect, it, vi } from 'vitest';
import { BoardEffects } from '../../src/render/effects/board-effects.ts';
import { COLORS } from '../../src/render/theme.ts';
import { Value } from '../../src/service/observable.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const WHITE = '#fff';
const ABOUT_TO_CLEAR = { stack: 'SSS....ZZZ', kind: 'I' };
const RESTING = { kind: 'O', at: { row: 17 } };

function start(setup) {
  const { service } = openTab(storageWith({ game: matchOf(gameWith(setup)) }));
  const reduced = new Value(false);
  const decoration = new Value(undefined);
  new BoardEffects(service, reduced, decoration).start();
  service.resume();

  /** What the decoration paints at this moment. */
  function marks() {
    const made = [];
    const mark = (shape) => () => made.push({ shape, color: context.fillStyle, alpha: context.globalAlpha });
    const context = {
      globalAlpha: 1,
      fillRect: mark('box'),
      fill: mark('halo'),
      beginPath() {},
      roundRect() {},
      createLinearGradient: () => ({ addColorStop() {} }),
    };
    decoration.value?.paint(context, 20);
    return made;
  }
  return { service, reduced, decoration, marks, halo: () => marks().find(({ shape }) => shape === 'halo')?.alpha };
}

describe('a line clear', () => {
  it('bursts into the colours of the row, and of no other', () => {
    const { service, marks } = start({ ...ABOUT_TO_CLEAR, stack: 'T......... SSS....ZZZ' });
    service.command('hardDrop');
    wait(300);
    expect(new Set(marks().map(({ color }) => color))).toEqual(new Set([COLORS.S, COLORS.I, COLORS.Z]));
  });

  it('stops animating by itself', () => {
    const { service, decoration, marks } = start(ABOUT_TO_CLEAR);
    service.command('hardDrop');
    expect(decoration.value.animating).toBe(true);
    wait(800);
    expect(decoration.value.animating).toBe(false);
    expect(marks()).toEqual([]);
  });

  it.each([
    ['a pause', ({ service }) => service.pause()],
    ['a restart', ({ service }) => service.restart()],
    ['asking for less motion', ({ reduced }) => reduced.set(true)],
  ])('is gone at once on %s', (_, interrupt) => {
    const tab = start(ABOUT_TO_CLEAR);
    tab.service.command('hardDrop');
    wait(50);
    expect(tab.marks()).not.toEqual([]);
    interrupt(tab);
    expect(tab.marks()).toEqual([]);
    expect(tab.decoration.value.animating).toBe(false);
  });

  it('flashes at most three times in a second of chained clears', () => {
    const { service, marks } = start({});
    const cleared = { type: 'cleared', rows: [{ row: 19, blocks: 'IIIIIIIIII' }], points: 100 };
    let flashes = 0;
    for (let clear = 0; clear <= 5; clear++) {
      service.show({ game: gameWith(), running: true }, [cleared]);
      if (marks().some(({ color }) => color === WHITE)) flashes++;
      wait(200);
    }
    expect(flashes).toBe(2);
  });
});

it('leaves a brief trail after a hard drop', () => {
  const { service, marks } = start({});
  service.command('hardDrop');
  expect(marks()).not.toEqual([]);
  wait(250);
  expect(marks()).toEqual([]);
});

describe('the lock cue', () => {
  it('brightens in ten steps without animating, and goes with the lock', () => {
    const { service, decoration, halo } = start(RESTING);
    const steps = [];
    decoration.subscribe(({ animating }) => steps.push({ animating, alpha: halo() }));
    service.command('softDrop');
    wait(499);
    const alphas = steps.map(({ alpha }) => alpha);
    expect(new Set(alphas).size).toBe(10);
    expect(alphas).toEqual(alphas.toSorted());
    expect(steps.filter(({ animating }) => animating)).toEqual([]);
    wait(1);
    expect(halo()).toBeUndefined();
  });

  it('starts over when a move restarts the wait', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    const faintest = halo();
    wait(400);
    expect(halo()).toBeGreaterThan(faintest);
    service.command('left');
    expect(halo()).toBe(faintest);
  });

  it("keeps a replay's pace", () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    const { game } = service;
    wait(400);
    const afterFourFifths = halo();
    service.show({ game, running: true, speed: 2 }, []);
    wait(200);
    expect(halo()).toBe(afterFourFifths);
  });

  it('keeps no timer through a pause, and comes back where it was', () => {
    const { service, halo } = start(RESTING);
    service.command('softDrop');
    wait(320);
    const before = halo();
    service.pause();
    expect(halo()).toBeUndefined();
    expect(vi.getTimerCount()).toBe(0);
    wait(5000);
    service.resume();
    expect(halo()).toBe(before);
  });
});
