import { describe, expect, test } from 'vitest';
import { accuracyFactOf, factOf, isSecondShortGame } from '../../src/model/facts.ts';
import { progressOf } from '../../src/model/progress.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { playedHistory, withGame } from '../support/results.ts';

/** The past games all end at this time, and the new one two days later unless a test says otherwise. */
const { savedAt: THAT_DAY } = savedGameOf(gameWith());
const LATER = THAT_DAY + 2 * 86_400_000;

const finished = (game, rest) =>
  savedGameOf(gameWith({ over: true, time: 90_000, ...game }), { id: 'now', savedAt: LATER, ...rest });

const scored = (...scores) => scores.map((score) => ({ score }));
const times = (count, game) => Array(count).fill(game);

/** The fact must not depend on whether the game has reached the history yet. */
function fact(game, past = [], { history = playedHistory(past), savedAt = LATER, ...records } = {}) {
  const peers = past.filter(({ pace = 'original' }) => pace === (game.pace ?? 'original'));
  const { recordToBeat = Math.max(0, ...peers.map(({ score }) => score)) } = records;
  const { record = Math.max(recordToBeat, game.score) } = records;
  const saved = finished(game, { recordToBeat, savedAt });
  const played = { ...withGame(history, saved), totals: withGame(playedHistory(past), saved).totals };
  expect(factOf(saved, played, record)).toEqual(factOf(saved, history, record));
  return factOf(saved, history, record);
}

describe('the one true sentence', () => {
  test('a first game sets the first record, unless it scores nothing', () => {
    expect(fact({ score: 120, lines: 4, fourLineClears: 1 })).toEqual({ kind: 'firstRecord' });
    expect(fact({ score: 200 })).toEqual({ kind: 'lineless' });
    expect(fact({ score: 0 })).toEqual({ kind: 'lineless' });
    expect(fact({ score: 0 }, scored(0))).toEqual({ kind: 'lineless' });
    expect(fact({ score: 0 }, scored(50))).toEqual({ kind: 'short', by: 50 });
  });

  test('one point decides between a record, a tie and the distance', () => {
    expect(fact({ score: 501 }, scored(500))).toEqual({ kind: 'record', by: 1 });
    expect(fact({ score: 500 }, scored(500))).toEqual({ kind: 'tiedRecord' });
    expect(fact({ score: 499 }, scored(500))).toEqual({ kind: 'short', by: 1 });
  });

  test('a record counts although its game was restarted, and so is in no history', () => {
    expect(fact({ score: 300 }, scored(100), { recordToBeat: 400 })).toEqual({ kind: 'short', by: 100 });
  });

  test('a record that an import brought during the game counts', () => {
    expect(fact({ score: 300 }, [], { recordToBeat: 100, record: 900 })).toEqual({ kind: 'short', by: 600 });
    expect(fact({ score: 300 }, scored(250), { recordToBeat: 100 })).toEqual({ kind: 'record', by: 50 });
    expect(fact({ score: 300 }, scored(300), { recordToBeat: 100 })).toEqual({ kind: 'tiedRecord' });
  });

  test('each pace has its own record, lines and last ten', () => {
    const calm = { pace: 'calm', score: 9000, lines: 60 };
    expect(fact({ score: 100, lines: 1 }, [calm])).toEqual({ kind: 'firstRecord' });
    expect(fact({ pace: 'calm', score: 100 }, [calm, { score: 50 }])).toEqual({ kind: 'short', by: 8900 });
    expect(fact({ score: 400, lines: 3 }, [calm, { score: 500, lines: 2 }])).toEqual({ kind: 'mostLines', lines: 3 });
    expect(fact({ score: 20 }, [...scored(500), ...times(9, { score: 10 }), calm])).toEqual({ kind: 'bestOfRecent' });
  });

  test('four lines at once are a first only if no game at either pace had them', () => {
    const game = { score: 900, lines: 4, fourLineClears: 1 };
    const best = { score: 2000, lines: 12 };
    expect(fact(game, [best])).toEqual({ kind: 'firstFourLines' });
    expect(fact(game, [best, { ...game, pace: 'calm' }]).kind).toBe('short');
    expect(fact({ ...game, score: 2001 }, [best]).kind).toBe('record');
  });

  test('the most lines must be more than in any other game', () => {
    expect(fact({ score: 400, lines: 2 }, [{ score: 500, lines: 2 }]).kind).toBe('short');
    expect(fact({ score: 400, lines: 2 }, [], { recordToBeat: 500 }).kind).toBe('short');
  });

  test('games that have left the history still count against a first and a most', () => {
    const past = [
      { score: 900, lines: 8, fourLineClears: 1 },
      { score: 5000, lines: 2 },
    ];
    const whole = playedHistory(past);
    const history = { ...whole, games: whole.games.slice(1) };
    expect(fact({ score: 900, lines: 8, fourLineClears: 1 }, past, { history }).kind).toBe('short');
    expect(fact({ score: 900, lines: 9 }, past, { history })).toEqual({ kind: 'mostLines', lines: 9 });
  });

  test('the best of the last ten needs nine games before it, all lower', () => {
    const low = (count) => times(count, { score: 100 });
    expect(fact({ score: 101 }, [...scored(900), ...low(9)])).toEqual({ kind: 'bestOfRecent' });
    expect(fact({ score: 100 }, [...scored(900), ...low(9)]).kind).toBe('short');
    expect(fact({ score: 101 }, [...scored(900), ...low(8)]).kind).toBe('short');
    expect(fact({ score: 101 }, low(8), { recordToBeat: 900 }).kind).toBe('aboveMean');
  });
});

describe('two short games in a row', () => {
  const short = { lines: 7, time: 600_000 };
  test.each([
    ['both under 8 lines, however long they took', [{ lines: 20 }, short], short, true],
    ['only one game', [], short, false],
    ['this one had 8 lines', [short], { lines: 8, time: 20_000 }, false],
    ['the one before had 8 lines', [short, { lines: 8, time: 20_000 }], short, false],
    ['this one was calm', [short], { ...short, pace: 'calm' }, false],
    ['a calm one came between', [short, { ...short, pace: 'calm' }], short, false],
  ])('%s', (_, past, game, expected) => {
    const saved = finished(game);
    expect(isSecondShortGame(saved, playedHistory(past))).toBe(expected);
    expect(isSecondShortGame(saved, withGame(playedHistory(past), saved))).toBe(expected);
  });
});

describe('whether the player is improving', () => {
  const progress = (games, pace = 'original') => progressOf(playedHistory(games).games, pace);

  test('waits for twenty games of the same pace', () => {
    const games = [...times(19, { score: 100 }), { score: 100, pace: 'calm' }];
    expect([progress([]), progress(games), progress(games, 'calm')]).toEqual([
      { missing: 20 },
      { missing: 1 },
      { missing: 19 },
    ]);
  });

  test('compares the last ten with the ten before, and nothing older', () => {
    const games = [...scored(90_000), ...times(10, { score: 300 }), ...times(9, { score: 200 }), ...scored(206)];
    expect(progress(games)).toEqual({ before: 300, recent: 201, change: -99, trend: 'worse' });
  });

  test('has no change between equal means, zero included', () => {
    expect(progress(times(20, { score: 0 }))).toEqual({ before: 0, recent: 0, change: 0, trend: 'level' });
  });
});

describe('something within reach', () => {
  const PAST = scored(3000, 600, 900, 1500);

  test('is the mean, from the third game on', () => {
    expect(fact({ score: 1400 }, PAST)).toEqual({ kind: 'short', by: 100, of: 'mean' });
    expect(fact({ score: 1700 }, PAST)).toEqual({ kind: 'aboveMean', by: 200 });
    expect(fact({ score: 1400 }, scored(3000, 600))).toEqual({ kind: 'short', by: 1600 });
  });

  test('is the record when that was close', () => {
    expect(fact({ score: 2700 }, PAST)).toEqual({ kind: 'short', by: 300 });
  });

  test("is today's best, which yesterday's games are no part of", () => {
    const today = { savedAt: THAT_DAY, recordToBeat: 3000 };
    expect(fact({ score: 700 }, scored(600), today)).toEqual({ kind: 'bestToday' });
    expect(fact({ score: 500 }, scored(600), today)).toEqual({ kind: 'short', by: 100, of: 'today' });
    expect(fact({ score: 700 }, scored(600), { recordToBeat: 3000 })).toEqual({ kind: 'short', by: 2300 });
  });

  function accuracyFact(score, accuracy, pieces = 50) {
    const saved = finished({ score }, { recordToBeat: 3000 });
    const { games, ...rest } = withGame(playedHistory(PAST), saved);
    const reviews = [70, 80, 90, 80].map((each) => ({ accuracy: each, pieces: 50, causes: {} }));
    const history = {
      ...rest,
      games: games.map((game, index) => ({ ...game, review: reviews[index] ?? { accuracy, pieces, causes: {} } })),
    };
    return accuracyFactOf(saved, history, factOf(saved, history, 3000));
  }

  test('is the accuracy, when the score brings no better news', () => {
    expect([91, 90, 81, 80].map((accuracy) => accuracyFact(1000, accuracy))).toEqual([
      'best',
      'aboveMean',
      'aboveMean',
      undefined,
    ]);
    expect(accuracyFact(1700, 85)).toBeUndefined();
    expect(accuracyFact(3001, 99)).toBeUndefined();
  });

  test.each([
    [2, 'hole'],
    [5, undefined],
  ])('is the habit when a game has %i of the usual 6, and its score is nothing to tell', (count, told) => {
    const saved = finished({ score: 900 }, { recordToBeat: 3000 });
    const { games, ...rest } = withGame(playedHistory(Array(5).fill({ score: 2000 })), saved);
    const reviewWith = (holes) => ({ accuracy: 80, pieces: 50, causes: { hole: { count: holes, cost: 12 * holes } } });
    const reviewed = games.map((game) => ({ ...game, review: reviewWith(game.id === saved.id ? count : 6) }));
    const history = { ...rest, games: reviewed };
    expect(accuracyFactOf(saved, history, factOf(saved, history, 3000))).toBe(told);
  });

  test('is not the accuracy of a few pieces', () => {
    expect(accuracyFact(100, 100, 5)).toBeUndefined();
  });
});
