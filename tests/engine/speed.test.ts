import { describe, expect, it } from 'vitest';
import { fallInterval, speedStep, topSpeedStep } from '../../src/engine/rules.ts';

describe('speed steps', () => {
  it.each([
    [0, 1, 520],
    [199, 1, 520],
    [200, 2, 470],
    [1999, 10, 70],
    [2000, 11, 60],
    [90_000, 11, 60],
  ])('at the original pace, %i points are step %i and %i ms a row', (score, step, ms) => {
    const game = { pace: 'original', score, lines: 50 } as const;
    expect([speedStep(game), fallInterval(game)]).toEqual([step, ms]);
  });

  it.each([
    [9, 1, 1000],
    [10, 2, 940],
    [149, 15, 160],
    [150, 16, 100],
    [900, 16, 100],
  ])('at the calm pace, %i lines are step %i and %i ms a row', (lines, step, ms) => {
    const game = { pace: 'calm', score: 5000, lines } as const;
    expect([speedStep(game), fallInterval(game)]).toEqual([step, ms]);
  });

  it('end at 11 and at 16', () => {
    expect([topSpeedStep('original'), topSpeedStep('calm')]).toEqual([11, 16]);
  });
});
