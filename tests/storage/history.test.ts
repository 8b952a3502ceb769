import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ranking, replayIds, sumOf, withGame } from '../../src/model/history.ts';
import { mergeHistories } from '../../src/model/history-merge.ts';
import { gameWith, savedGameOf } from '../support/games.ts';

const played = (origin, scores, history = { origin, totals: {}, games: [] }) =>
  scores.reduce((now, score) => {
    const count = now.totals[origin]?.games ?? 0;
    return withGame(now, savedGameOf(gameWith({ score, lines: 2 }), { id: `${origin}-${count}`, savedAt: count }));
  }, history);
const totalsOf = ({ totals }) => sumOf(Object.values(totals));

it('keeps the last 500 games and older ones that rank, and totals for all', () => {
  const history = played('a', [9000, ...Array.from({ length: 600 }, (_, index) => index)]);
  expect(history.games.map(({ score }) => score).slice(0, 3)).toEqual([9000, 100, 101]);
  expect(totalsOf(history)).toMatchObject({ games: 601, lines: 1202 });
  expect(ranking(history.games, 'original').map(({ score }) => score)).toEqual([
    9000, 599, 598, 597, 596, 595, 594, 593, 592, 591,
  ]);
  expect(ranking(history.games, 'calm')).toEqual([]);
});

it('counts no game twice as two phones trade backups', () => {
  const old = played('old', [1, 2, 3]);
  const next = played('new', [4], mergeHistories(played('new', []), old));
  const back = mergeHistories(mergeHistories(played('old', [5], old), next), next);
  expect([totalsOf(back).games, back.games.length]).toEqual([5, 5]);
  expect(mergeHistories(back, old)).toEqual(back);
});

it('keeps the order of play through any merge, whatever the dates', () => {
  const anyGames = fc.array(fc.record({ date: fc.nat(20), side: fc.constantFrom('a', 'b', 'ab') }), { maxLength: 30 });
  fc.assert(
    fc.property(anyGames, (all) => {
      const games = all.map(({ date, side }, index) => ({
        id: `${side}-${index}`,
        endedAt: date,
        pace: 'calm',
        score: 0,
      }));
      const seenBy = (side, list) => list.filter(({ id }) => id.includes(side));
      const [a, b] = ['a', 'b'].map((origin) => ({ origin, totals: {}, games: seenBy(origin, games) }));
      const both = mergeHistories(a, b);
      expect([seenBy('a', both.games), seenBy('b', both.games), both.games.length]).toEqual([
        a.games,
        b.games,
        all.length,
      ]);
      expect(mergeHistories(both, b)).toEqual(both);
    }),
  );
});

it('puts games of two phones in the order of their dates, not believing one that a later game contradicts', () => {
  const dated = (origin, dates) => ({
    origin,
    totals: {},
    games: dates.map((endedAt) => ({ id: `${endedAt}`, endedAt })),
  });
  const { games } = mergeHistories(dated('a', [1, 3, 6]), dated('b', [2, 900, 901, 4, 7]));
  expect(games.map(({ endedAt }) => endedAt)).toEqual([1, 2, 3, 900, 901, 4, 6, 7]);
});

it('values the replays of the ten best by their place, and then the last ten', () => {
  const history = played('a', [90, 99, 98, 97, 96, 95, 94, 93, 92, 91, 50, ...Array(10).fill(1)]);
  const order = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11];
  expect([...replayIds(history)]).toEqual(order.map((index) => `a-${index}`));
});
