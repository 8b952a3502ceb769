import { expect, it } from 'vitest';
import { thumbPath } from '../support/thumb/paths.ts';
import { faultOf, misreadings } from '../support/thumb/score.ts';

it('reads 99% of untidy thumb paths as meant, and drops no piece that was not meant to be', () => {
  const count = 3000;
  const misread = misreadings({ from: 5_000_000, count });
  expect(misread.filter(({ fault }) => fault === 'unmeant drop')).toEqual([]);
  expect(misread.length).toBeLessThanOrEqual(count / 100);
});

it('gives the same path for the same seed', () => {
  expect(thumbPath(7)).toEqual(thumbPath(7));
  expect(thumbPath(7).samples).not.toEqual(thumbPath(28).samples);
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
