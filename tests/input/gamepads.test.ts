// @vitest-environment happy-dom
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Gamepads } from '../../src/input/gamepads.ts';
import { openApp } from '../support/app.ts';
import { lose, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();
afterEach(() => vi.unstubAllGlobals());

const [A, B, X, START, UP, DOWN, LEFT] = [0, 1, 2, 9, 12, 13, 14];
const HAT = { rest: 9 / 7, left: 5 / 7, upLeft: 1, up: -1 };

/** An app with a pad for each mapping. `hold` sets which of a pad's buttons are down, and lets a frame pass. */
function withPads(...mappings) {
  const app = openApp();
  const pads = mappings.map((mapping, index) => ({
    index,
    mapping,
    id: 'Pad',
    connected: true,
    buttons: [],
    axes: mapping ? [0, 0] : [0, 0, HAT.rest],
  }));
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  new Gamepads(app).listen();
  const set = (index, ...down) => {
    pads[index].buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
  };
  const hold = (index, ...down) => [set(index, ...down), wait(16)];
  const tilt = (index, axis, value) => [pads[index].axes.splice(axis, 1, value), wait(16)];
  return { ...app, set, hold, tilt };
}

it('slides the piece after a resume, with a direction that went down in the pause', () => {
  const { hold, service } = withPads('standard');
  const { column } = service.game.piece;
  service.pause();
  hold(0, LEFT);
  hold(0, LEFT, START);
  wait(170);
  expect(service.game.piece.column).toBe(column - 1);
});

describe('a controller that is listed twice', () => {
  it.each([0, 1, 4])('acts once when the copy is %i frames late', (frames) => {
    const { set, hold, events, service } = withPads('standard', 'standard');
    for (const button of [LEFT, X, START]) {
      for (const down of [[button], []]) {
        set(0, ...down);
        wait(16 * frames);
        hold(1, ...down);
      }
    }
    expect([events, service.phase]).toEqual([['moved', 'hardDropped', 'locked'], 'paused']);
  });

  it('is read by its standard copy, though the raw one names the button otherwise', () => {
    const { set, hold, service, padLayout } = withPads('', 'standard');
    set(0, B);
    hold(1, A);
    expect([service.game.piece.turns, padLayout.value]).toEqual([1, 'standard']);
  });

  it('moves once when one copy of a stick engages much later', () => {
    const { tilt, events, preferences } = withPads('standard', 'standard');
    preferences.change({ repeatDelay: 400 });
    tilt(0, 0, -0.8);
    wait(200);
    tilt(1, 0, -0.8);
    expect(events).toEqual(['moved']);
  });

  it('still lets a second controller take over', () => {
    const { hold, events } = withPads('standard', 'standard');
    hold(0, A);
    hold(0);
    wait(150);
    hold(1, A);
    expect(events).toEqual(['turned', 'turned']);
  });
});

describe('a d-pad', () => {
  it.each([
    ['while left is held', [[LEFT], [LEFT, UP], [LEFT]]],
    ['together with left', [[LEFT, UP], [LEFT]]],
    ['on rolling off left', [[LEFT], [LEFT, UP], [UP]]],
  ])('drops nothing when up is brushed %s, and drops on a clean press', (_, states) => {
    const { hold, service } = withPads('standard');
    for (const down of [...states, []]) hold(0, ...down);
    expect(service.game.pieces).toBe(0);
    hold(0, UP);
    expect(service.game.pieces).toBe(1);
  });

  it('that is a hat drops nothing on rolling from left to up', () => {
    const { tilt, service } = withPads('');
    for (const value of [HAT.left, HAT.upLeft, HAT.up, HAT.rest]) tilt(0, 2, value);
    expect(service.game.pieces).toBe(0);
    tilt(0, 2, HAT.up);
    expect(service.game.pieces).toBe(1);
  });

  it('still lowers on a diagonal, and lets a button drop while it is held', () => {
    const { hold, events } = withPads('standard');
    for (const down of [[LEFT], [LEFT, DOWN], [LEFT, X]]) hold(0, ...down);
    expect(events).toEqual(['moved', 'softDropped', 'hardDropped', 'locked']);
  });
});

it('starts a new game with Start on the result, once that takes input', () => {
  const { hold, service } = withPads('standard');
  lose(service);
  hold(0, START);
  hold(0);
  expect(service.phase).toBe('ended');
  wait(500);
  hold(0, START);
  expect([service.phase, service.game.score]).toEqual(['playing', 0]);
});
