import { describe, expect, it } from 'vitest';
import { Judge, REAL_COST, verdictOf } from '../../src/analysis/judge.ts';
import { mistakesBy, reviewedMovesOf, reviewOf } from '../../src/analysis/review.ts';
import { ghostOf, slide, turn } from '../../src/engine/board.ts';
import { spawn } from '../../src/engine/piece.ts';
import { decode } from '../../src/replay/code.ts';
import { modelledGame, PLAYERS } from '../support/players.ts';
import { dropsOf, outcomeOf } from '../support/positions.ts';
import HARD_GAMES from './hard-games.json';

const PRAISE = ['right', 'rightButFar', 'better'];

const GAMES = Object.values(PLAYERS).map((player, index) => {
  const { replay } = modelledGame(player, 40 + index);
  return { replay, moves: reviewedMovesOf(replay), ...reviewOf(replay) };
});
const MISTAKES = GAMES.flatMap(({ mistakes }) => mistakes);

it('finds the place that it shows right, and its cost is what the playouts say', () => {
  expect(MISTAKES.length).toBeGreaterThan(GAMES.length);
  for (const mistake of MISTAKES) {
    expect(verdictOf(mistake, { ...mistake.better })).toBe('right');
    // Also when the judge is not told that it is the answer.
    expect(verdictOf({ ...mistake, better: mistake.played }, mistake.better)).toBe('right');
    expect(mistake.cost).toBeGreaterThanOrEqual(REAL_COST);
    expect(mistake.cost).toBeLessThanOrEqual(new Judge(mistake).gainOf(mistake.better));
  }
});

it.each([
  ['tower', 'middle'],
  ['hole', 'holes'],
  ['cover', 'holes'],
])('never praises a try that makes a %s worse', (name, measure) => {
  const tries = MISTAKES.filter(({ cause }) => cause.name === name && cause.harm === measure).flatMap((mistake) => {
    const harmOf = (piece) => outcomeOf(mistake.position.board, piece)[measure];
    const worse = dropsOf(mistake.position).filter((piece) => harmOf(piece) > harmOf(mistake.played));
    return worse.map((piece) => verdictOf(mistake, piece));
  });
  expect(new Set(tries)).toEqual(new Set(['worse']));
});

it('takes the accuracy, the counts and the moments from the same placements', () => {
  for (const { moves, summary, mistakes, bestMove, praise } of GAMES) {
    const numbers = moves.map(({ moment }) => moment.number);
    expect(summary.pieces).toBe(moves.length);
    expect(praise.of ?? moves.length).toBe(moves.length);
    expect(numbers).toEqual(expect.arrayContaining([...mistakes, bestMove].flatMap((each) => each?.number ?? [])));
    expect(summary.accuracy).toBeLessThan(100);
    for (const { cause } of mistakes.filter((each) => each.cause.name !== 'other')) {
      const shown = mistakes.filter((each) => each.cause.name === cause.name).length;
      expect(summary.causes[cause.name].count).toBeGreaterThanOrEqual(shown);
    }
  }
});

it('shows the costliest first, and never one cause three times', () => {
  for (const { mistakes } of GAMES) {
    const costs = mistakes.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    expect(new Set(mistakes.map(({ cause }) => cause.name)).size).toBeGreaterThanOrEqual(mistakes.length - 1);
  }
});

it.each([
  ['holing', 'hole'],
  ['slow', 'time'],
])('finds the latest mistakes of the %s player by "%s"', (player, name) => {
  const found = [1, 2, 3, 4, 5, 6].map((seed) => mistakesBy(name, modelledGame(PLAYERS[player], seed).replay, 2));
  expect(Math.max(...found.map(({ length }) => length))).toBe(2);
  for (const [first, second] of found) if (second) expect(first.number).toBeGreaterThan(second.number);
  for (const mistake of found.flat()) {
    expect([mistake.cause.name, verdictOf(mistake, mistake.better)]).toEqual([name, 'right']);
  }
});

describe('in games where the static cost misleads', () => {
  /** The piece as a moment, whether or not the review would choose it, and the verdict on a try at it. */
  function verdictAt(game, number, turns, columns) {
    const { moment, diagnosis } = reviewedMovesOf(decode(HARD_GAMES[game])).find(
      (each) => each.moment.number === number,
    );
    const [judge, [better]] = [new Judge(moment), diagnosis.remedies];
    const chance = judge.chanceAfter(better);
    const mistake = { ...moment, cause: diagnosis.cause, better, chance, cost: chance * judge.gainOf(better) };
    const { board, kind } = moment.position;
    let piece = spawn(kind);
    for (let press = 0; press < turns; press++) piece = turn(board, piece, 1);
    for (let press = 0; press < columns; press++) piece = slide(board, piece, 1) ?? piece;
    return verdictOf(mistake, ghostOf(board, piece));
  }

  it('does not praise a higher tower', () => expect(verdictAt('A', 39, 1, 0)).toBe('worse'));

  it('praises a place off the tower', () => expect(verdictAt('B', 19, 1, 2)).toBeOneOf(PRAISE));

  it('does not praise shutting a shaft with an I next', () => expect(verdictAt('C', 59, 3, 5)).not.toBeOneOf(PRAISE));

  it('reviews nothing after the player gave up', () => {
    expect(reviewedMovesOf(decode(HARD_GAMES.G)).at(-1).moment.number).toBeLessThanOrEqual(110);
  });
});
