import { expect, it } from 'vitest';
import { progressOf } from '../../src/model/progress.ts';
import { progressTold } from '../support/review-aims.ts';

const USUAL = [1200, 3400, 2100, 900, 2800, 1700, 4100, 2300, 1500, 2000];

function trendAfter(later, earlier = USUAL) {
  return progressOf(
    [...earlier, ...later].map((score) => ({ pace: 'original', score })),
    'original',
  ).trend;
}

it('is level for two points more in every game, even if the games were all alike', () => {
  expect(trendAfter(USUAL.map((score) => score + 2))).toBe('level');
  expect(trendAfter(Array(10).fill(1002), Array(10).fill(1000))).toBe('level');
});

it('is level for nine worse games and a lucky one', () => {
  expect(trendAfter([...Array(9).fill(800), 60_000])).toBe('level');
});

it('is a rise or a fall when most games agree with the means', () => {
  expect([2, 0.4].map((factor) => trendAfter(USUAL.map((score) => score * factor)))).toEqual(['better', 'worse']);
});

it('tells a player of constant skill of a change 1 time in 10 at most, and of a doubled mean 8 times in 10', () => {
  const [same, doubled] = progressTold('casual', { firstSeed: 7000, pool: 60, runs: 2000, factors: [1, 2] });
  expect(same.filter((trend) => trend !== 'level').length).toBeLessThanOrEqual(200);
  expect(doubled.filter((trend) => trend === 'better').length).toBeGreaterThanOrEqual(1600);
});
