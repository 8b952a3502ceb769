import { expect, it } from 'vitest';
import { habitOf } from '../../src/analysis/habit.ts';
import { habitsTold, WEAKNESSES } from '../support/habits.ts';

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
  expect(habitOf(games(5, { slip: 6 }))).toEqual({ cause: 'slip', games: 5, count: 30, trend: 'steady' });
});

it('reads only the last ten', () => {
  expect(habitOf([...games(30, { slip: 9 }), ...games(10, { hole: 5 })])).toMatchObject({ cause: 'hole', games: 10 });
});

it('says nothing when two causes cost about the same, or when the worst is rare', () => {
  expect(habitOf(games(10, { slip: 6, tower: 5 }))).toBeUndefined();
  expect(habitOf(games(10, { slip: 1 }))).toBeUndefined();
});

it.each([
  [8, 4, 'shrinking'],
  [6, 5, 'steady'],
  [4, 8, 'growing'],
])('from %i a game to %i is %s', (before, after, trend) => {
  expect(habitOf([...games(5, { hole: before }), ...games(5, { hole: after })]).trend).toBe(trend);
});
