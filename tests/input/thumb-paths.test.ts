import { expect, it } from 'vitest';
import { thumbPath } from '../support/thumb/paths.ts';
import { faultOf, misreadings, SIZES } from '../support/thumb/score.ts';

const steps = SIZES.map(({ step }) => step);

it.each([
  [98, Math.min(...steps)],
  [99, 24],
  [98, Math.max(...steps)],
])('reads %i in 100 untidy thumb paths as meant at a step of %i px, with no unmeant drop', (percent, step) => {
  const count = 3000;
  const misread = misreadings({ from: 7_000_000, count, step });
  expect(misread.filter(({ fault }) => fault === 'unmeant drop')).toEqual([]);
  expect(misread.length).toBeLessThanOrEqual((count * (100 - percent)) / 100);
});

it('gives a tap the same slip and tremor at any step', () => {
  expect(thumbPath(21, 13)).toMatchObject({ intent: 'tap', samples: thumbPath(21, 80).samples });
});

it('gives the same path for the same seed', () => {
  expect(thumbPath(7, 24)).toEqual(thumbPath(7, 24));
  expect(thumbPath(7, 24).samples).not.toEqual(thumbPath(28, 24).samples);
});

const tuck = { way: 1, row: 4, by: 500, time: 480 };
const meant = { moves: [tuck], rows: 4, turns: 0, drops: 0 };

it.each([
  [undefined, {}],
  ['unmeant drop', { drops: 1 }],
  ['wrong turn', { turns: 1 }],
  ['wrong move', { moves: [tuck, tuck, { ...tuck, way: -1 }] }],
  ['wrong row', { moves: [{ ...tuck, row: 2 }] }],
  ['late move', { moves: [{ ...tuck, time: 560 }] }],
])('scores a reading as %s', (fault, change) => expect(faultOf(meant, { ...meant, ...change })).toBe(fault));
