import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ranking, replayIds, sumOf, withGame } from '../../src/model/history.ts';
import { merged } from '../../src/model/history-merge.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { archiveFinished, restoreRecords } from '../../src/storage/archive.ts';
import { HISTORY, REPLAY } from '../../src/storage/history.ts';
import { FINISHED } from '../../src/storage/match.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { botMatch } from '../support/bot.ts';
import { storedByVersion1 } from '../support/fixtures.ts';
import { gameWith, matchOf } from '../support/games.ts';
import { storageWith } from '../support/storage.ts';
import { openStore } from '../support/tab.ts';

const played = (origin, scores, history = { origin, totals: {}, games: [] }) =>
  scores.reduce((now, score) => {
    const count = now.totals[origin]?.games ?? 0;
    return withGame(now, matchOf(gameWith({ score, lines: 2 }), { id: `${origin}-${count}`, savedAt: count }));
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
  const next = played('new', [4], merged(played('new', []), old));
  const back = merged(merged(played('old', [5], old), next), next);
  expect([totalsOf(back).games, back.games.length]).toEqual([5, 5]);
  expect(merged(back, old)).toEqual(back);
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
      const both = merged(a, b);
      expect([seenBy('a', both.games), seenBy('b', both.games), both.games.length]).toEqual([
        a.games,
        b.games,
        all.length,
      ]);
      expect(merged(both, b)).toEqual(both);
    }),
  );
});

it('puts games of two phones in the order of their dates, not believing one that a later game contradicts', () => {
  const dated = (origin, dates) => ({
    origin,
    totals: {},
    games: dates.map((endedAt) => ({ id: `${endedAt}`, endedAt })),
  });
  const { games } = merged(dated('a', [1, 3, 6]), dated('b', [2, 900, 901, 4, 7]));
  expect(games.map(({ endedAt }) => endedAt)).toEqual([1, 2, 3, 900, 901, 4, 6, 7]);
});

it('values the replays of the ten best by their place, and then the last ten', () => {
  const history = played('a', [90, 99, 98, 97, 96, 95, 94, 93, 92, 91, 50, ...Array(10).fill(1)]);
  const order = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11];
  expect([...replayIds(history)]).toEqual(order.map((index) => `a-${index}`));
});

it('archives each finished game once, keeping replays of the ten best and the last ten', () => {
  const { store } = openStore();
  const matches = Array.from({ length: 22 }, (_, index) => botMatch({ seed: index + 1, pieces: index < 10 ? 20 : 0 }));
  for (const match of [...matches, matches[21]]) {
    store.write(FINISHED, match, match.id);
    archiveFinished(store);
  }
  expect([totalsOf(store.read(HISTORY)).games, store.ids(FINISHED)]).toEqual([22, []]);
  expect(store.ids(REPLAY)).toEqual([...matches.slice(0, 10), ...matches.slice(12)].map(({ id }) => id));
  expect(Timeline.read(store.read(REPLAY, matches[0].id)).result).toEqual(matches[0].game);
});

it('keeps a finished game waiting until the history has been stored', () => {
  const { store, storage } = openStore();
  store.write(FINISHED, botMatch({ pieces: 0 }), 'a');
  storage.quota = storage.used;
  archiveFinished(store);

  storage.quota = Number.POSITIVE_INFINITY;
  const later = openStore(storage).store;
  archiveFinished(later);
  expect([totalsOf(later.read(HISTORY)).games, later.ids(FINISHED)]).toEqual([1, []]);
});

it('loses no replay to a damaged history', () => {
  const { store } = openStore(storageWith({ ...storedByVersion1(), history: 'damaged' }));
  archiveFinished(store);
  expect(store.ids(REPLAY)).toHaveLength(3);
});

it('brings damaged records back', () => {
  const { store } = openStore(storageWith({ ...storedByVersion1(), records: 'damaged' }));
  restoreRecords(store);
  expect(store.read(RECORDS)).toEqual({ original: 1690, calm: 1062 });
});
