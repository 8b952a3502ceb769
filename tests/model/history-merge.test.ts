import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sumOf, withSummary } from '../../src/model/history.ts';
import { mergeHistories } from '../../src/model/history-merge.ts';

let clock = 0;
const empty = (origin) => ({ origin, totals: {}, games: [] });
const totalsOf = ({ totals }) => sumOf(Object.values(totals));
const tallies = (games) => ({ games, lines: 4 * games, pieces: 10 * games, fourLineClears: games, duration: games });

function played(history, count) {
  return Array.from({ length: count }).reduce((now) => {
    const { games, ...game } = tallies(1);
    return withSummary(now, { ...game, id: `g${++clock}`, endedAt: clock, pace: 'calm', score: clock % 97 });
  }, history);
}

it.each([
  [3, 2, 2],
  [3, 1, 4],
  [600, 2, 2],
  [498, 30, 5],
])('counts every game of a storage cloned after %i, with %i and %i played since', (before, onFirst, onSecond) => {
  const cloned = played(empty('a'), before);
  const [first, second] = [played(cloned, onFirst), played(cloned, onSecond)];
  const both = mergeHistories(first, second);
  const back = mergeHistories(second, both);
  const all = tallies(before + onFirst + onSecond);
  expect([totalsOf(both), totalsOf(back), totalsOf(mergeHistories(both, back))]).toEqual([all, all, all]);
  expect(mergeHistories(both, second)).toEqual(both);
});

it.each([0, 495])('counts each game once, however three devices play, clone and import after %i games', (games) => {
  const start = played(empty('a'), games);
  const anyStep = fc.tuple(fc.constantFrom('play', 'play', 'import', 'import', 'clone'), fc.nat(2), fc.nat(2));
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 10, maxLength: 30 }), (steps) => {
      // `since` has the games played after the start that a device has heard of.
      const devices = [start, mergeHistories(empty('b'), start), start].map((history) => ({ history, since: [] }));
      for (const [step, to, from] of steps) {
        const [ours, theirs] = [devices[to], devices[from]];
        if (step === 'clone') devices[to] = theirs;
        else if (step === 'play') devices[to] = { history: played(ours.history, 1), since: [...ours.since, clock] };
        else
          devices[to] = {
            history: mergeHistories(ours.history, theirs.history),
            since: [...ours.since, ...theirs.since],
          };
        expect(totalsOf(devices[to].history)).toEqual(tallies(games + new Set(devices[to].since).size));
      }
    }),
    { numRuns: games > 0 ? 30 : 200 },
  );
});
