import { describe, expect, it } from 'vitest';
import { LANDSCAPES } from '../../src/render/scenery/landscapes.ts';

describe.each(Object.entries(LANDSCAPES))('the %s', (_, { far, near }) => {
  it('fills a whole layer, so that it loops without a gap', () => {
    expect(near.map.map((row) => row.length)).toEqual(Array(25).fill(30));
    for (const { heights } of far.ridges) expect(heights).toMatch(/^\d{30}$/);
  });

  it('uses all of its materials, and no others', () => {
    expect(new Set(near.map.join(''))).toEqual(new Set(['.', ...Object.keys(near.materials)]));
  });
});
