import { expect, test } from 'vitest';
import { compare, median, medians, ratioRow, table } from '../../scripts/bench/report.js';

test('the median sorts by value, and averages the middle two of an even count', () => {
  expect(median([100, 9, 10])).toBe(10);
  expect(median([4, 1, 100, 2])).toBe(3);
});

test('measurements take turns', async () => {
  let turn = 0;
  const next = async () => ++turn;
  expect(await medians(3, { odd: next, even: next })).toEqual({ odd: 3, even: 4 });
});

test.each([
  [170, 'yes'],
  [170.1, 'NO'],
  [Number.NaN, 'NO'],
])('%d against 100, with a limit of 1.7, is reported as %s', (value, verdict) => {
  const row = ratioRow('Start', { value, baseline: 100, of: 'blank', unit: 'ms', limit: 1.7 });
  expect(table([row]).split('|').at(-2).trim()).toBe(verdict);
});

test('another build adds a row, which has no target', async () => {
  const method = { game: async (ms) => ms, baseline: async () => 100, of: 'blank', unit: 'ms', rounds: 1, limit: 4 };
  const [thisBuild, otherBuild] = [300, 200].map((ms) => (measure) => measure(ms));
  const own = { figure: 'Start', measured: '3.00 × blank (300 ms against 100 ms)', target: '≤ 4 ×', met: true };
  expect(await compare('Start', [thisBuild], method)).toEqual([own]);
  expect(await compare('Start', [thisBuild, otherBuild], method)).toEqual([
    own,
    { figure: 'Start', measured: '1.50 × other build (300 ms against 200 ms)' },
  ]);
});
