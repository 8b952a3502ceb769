import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { inIdleTime, inSlices } from '../../src/service/scheduler.ts';

let time = 0;
let idleCallbacks = [];

beforeEach(() => {
  [time, idleCallbacks] = [0, []];
  vi.spyOn(performance, 'now').mockImplementation(() => time);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('requestIdleCallback', (callback) => idleCallbacks.push(callback));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function* workFor(ms) {
  for (; time < ms; time++) yield;
  return 'done';
}

it('work that the player waits for stops after 4 ms, and goes on though the page is never idle', async () => {
  const result = inSlices(workFor(20));
  expect(time).toBe(4);
  expect(await result).toBe('done');
});

it('other work takes only the time that is left before a frame, and at least a millisecond', async () => {
  void inIdleTime(workFor(20));
  const taken = [];
  for (const left of [2, 0, 50]) {
    const before = time;
    idleCallbacks.pop()({ timeRemaining: () => left });
    await vi.waitUntil(() => idleCallbacks.length > 0, { interval: 1 });
    taken.push(time - before);
  }
  expect(taken).toEqual([2, 1, 4]);
});

it('a hidden page, which may never be idle, does that work too', async () => {
  document.hidden = true;
  expect(await inIdleTime(workFor(20))).toBe('done');
});
