import { expect, test } from 'vitest';
import { gapOf } from '../../src/model/gap.ts';

const target = { score: 200, scores: [30, 60, 200] };

test.each([
  [0, 0, 0],
  [1, 36, 6],
  [2, 40, -20],
  [3, 200, 0],
  [9, 150, -50],
])('after %i pieces and %i points the gap is %i', (pieces, score, gap) => {
  expect(gapOf({ pieces, score }, target)).toBe(gap);
});

test('past the last piece of a record that was restarted, it compares with the record itself', () => {
  expect(gapOf({ pieces: 4, score: 200 }, { ...target, score: 205 })).toBe(-5);
});

test('there is none when the target’s scores are unknown', () => {
  expect(gapOf({ pieces: 2, score: 50 }, { score: 100 })).toBeUndefined();
});

test('in a round it compares with the game that it follows, not with the leader, past its last piece', () => {
  const marks = [1000, 500].map((score) => ({ name: 'Ana', score }));
  expect(gapOf({ score: 600, pieces: 9 }, { score: 1000, scores: [30, 500], marks })).toBe(100);
});
