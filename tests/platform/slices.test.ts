import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inSlices } from '../../src/platform/slices.ts';

let steps = 0;

/** Each step takes a millisecond of the test's clock. */
function* counting(to) {
  for (; steps < to; steps++) yield;
  return 'done';
}

beforeEach(() => {
  steps = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => steps);
});
afterEach(() => vi.restoreAllMocks());

test('long work stops after a few milliseconds, and goes on by itself to its end', async () => {
  const result = inSlices(counting(50));
  expect(steps).toBe(4);
  expect(await result).toBe('done');
});

test('work that is called off takes no further step', async () => {
  const stop = new AbortController();
  const result = inSlices(counting(50), stop.signal);
  stop.abort();
  expect(await result).toBeUndefined();
  expect(steps).toBe(4);
});
