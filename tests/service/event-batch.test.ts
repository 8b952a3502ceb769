import { expect, it } from 'vitest';
import { batchOf } from '../../src/service/event-batch.ts';
import { gameWith } from '../support/games.ts';

const [calm, fastAndHigh] = [gameWith(), gameWith({ score: 400, stack: 'J......... '.repeat(16) })];
const kindsOf = (types) =>
  Object.keys(
    batchOf(
      types.map((type) => ({ type })),
      calm,
      fastAndHigh,
    ),
  );

it('adds the milestones that a game has reached to its events', () => {
  expect(kindsOf(['locked'])).toEqual(['locked', 'spedUp', 'danger']);
});

it('keeps of a replaced game only that it finished, and finds no milestone in the jump', () => {
  expect(kindsOf(['locked', 'ended', 'finished', 'replaced', 'fell'])).toEqual(['finished', 'replaced', 'fell']);
});
