import { expect, it } from 'vitest';
import { beatsHabit, habitOf } from '../../src/model/habit.ts';
import { habitsTold, WEAKNESSES } from '../support/review-aims.ts';

/** Games of 50 pieces, in which each mistake cost 12. */
function games(count, mistakes) {
  const causes = Object.entries(mistakes).map(([name, times]) => [name, { count: times, cost: 12 * times }]);
  return Array(count).fill({ accuracy: 80, pieces: 50, causes: Object.fromEntries(causes) });
}

it.each(Object.entries(WEAKNESSES))('the %s player is told "%s" in 8 of 10 runs or more', (name, weakness) => {
  const told = habitsTold(name, { firstSeed: 5000, runs: 10, games: 5 });
  expect(told.filter((habit) => habit === weakness).length).toBeGreaterThanOrEqual(8);
});

it('waits for five games', () => {
  expect(habitOf(games(4, { slip: 6 }))).toBeUndefined();
  expect(habitOf(games(5, { slip: 6 }))).toEqual({ cause: 'slip', games: 5, pieces: 250, count: 30 });
});

it('reads only the last ten', () => {
  expect(habitOf([...games(30, { slip: 9 }), ...games(10, { hole: 5 })])).toMatchObject({ cause: 'hole', games: 10 });
});

it('names the larger of two large causes, and none when the worst is rare', () => {
  expect(habitOf(games(10, { slip: 5, tower: 6 })).cause).toBe('tower');
  expect(habitOf(games(10, { slip: 1 }))).toBeUndefined();
});

const holes = (counts) => counts.flatMap((hole) => games(1, { hole }));
const USUAL = [4, 6, 5, 8, 3, 7, 5, 6, 4, 7];

it.each([
  ['better', [3, 4, 2, 5, 3, 4, 6, 2, 3, 4]],
  ['level', [5, 4, 6, 3, 7, 5, 4, 6, 5, 5]],
  ['worse', [8, 9, 7, 10, 6, 9, 8, 7, 11, 8]],
])('is %s than in the ten games before', (trend, later) => {
  expect(habitOf(holes([...USUAL, ...later])).trend).toBe(trend);
  expect(habitOf(holes([...USUAL, ...later].slice(1))).trend).toBeUndefined();
});

it.each([
  [true, 3, 50],
  [false, 5, 50],
  [false, 3, 25],
  [false, 7, 200],
])('is beaten (%s) by %i in %i pieces, when it is 6 in 50', (isBeaten, count, pieces) => {
  expect(beatsHabit({ pieces, causes: { hole: { count } } }, habitOf(games(5, { hole: 6 })))).toBe(isBeaten);
});
