import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareJson } from '../../src/model/json.ts';
import { deserialize, serialize } from '../../src/storage/format.ts';
import { ATTEMPT, EARLIER_TOTALS, HISTORY_ENTRY, REPLAY } from '../../src/storage/history.ts';
import { RECORD_GAME, RECORDS } from '../../src/storage/records.ts';
import { SEASON } from '../../src/storage/rounds.ts';
import { OPEN_GAME } from '../../src/storage/saved-game.ts';
import { SETTINGS } from '../../src/storage/settings.ts';
import { anySeason } from '../support/any-season.ts';
import { botGame } from '../support/bot.ts';

// Few values, so that two versions often tie in one part and differ in another.
const few = fc.nat(2);
const maybe = (value) => fc.option(value, { nil: undefined });
const same = (fields) => Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, fc.constant(value)]));
const STATES = [1, 2, 2, 3].map((pieces, at) => botGame({ seed: at === 2 ? 2 : 1, pieces, finish: at === 3 }));
const anySaved = fc
  .tuple(fc.constantFrom(...STATES), few, few)
  .map(([saved, savedAt, recordToBeat]) => ({ ...saved, id: 'a', savedAt, recordToBeat }));
const tallies = { lines: fc.constantFrom(8, 9), pieces: few, fourLineClears: few, duration: few };
const anySetting = fc.dictionary(
  fc.constantFrom('theme', 'ghost', 'keys'),
  fc.constantFrom('a', true, { left: [] }, [1]),
);

const VERSIONS = [
  [RECORDS, fc.record({ original: few, calm: few })],
  [
    SETTINGS,
    fc
      .tuple(anySetting, maybe(fc.dictionary(fc.constantFrom('theme', 'ghost'), few, { minKeys: 1 })))
      .map(([values, revisions]) => ({ ...values, revisions })),
  ],
  [
    OPEN_GAME,
    fc.record({ ...same({ id: 'a' }), order: few, revision: few, saved: maybe(anySaved), restarted: maybe(anySaved) }),
  ],
  [
    HISTORY_ENTRY,
    fc.record({
      ...same({ id: 'a', pace: 'calm' }),
      ...tallies,
      order: few,
      endedAt: few,
      score: few,
      seed: maybe(few),
      review: maybe(fc.record({ accuracy: few, pieces: few, causes: fc.constant({}) })),
      isCounted: maybe(fc.constant(true)),
      isIsolated: maybe(fc.constant(true)),
    }),
  ],
  [EARLIER_TOTALS, fc.record({ ...same({ origin: 'a' }), games: few, ...tallies })],
  [
    REPLAY,
    fc.oneof(
      fc.record({ ...same({ id: 'a' }), code: fc.constantFrom('', 'x', 'y') }),
      fc.record({ ...same({ id: 'a' }), saved: anySaved }),
    ),
  ],
  [
    RECORD_GAME,
    fc.record({
      ...same({ pace: 'calm', score: 5 }),
      scores: maybe(fc.constantFrom([5], [1, 5])),
      unfinished: maybe(anySaved),
    }),
  ],
  [ATTEMPT, fc.record({ ...same({ id: 'a', seed: 1, pace: 'calm' }), score: few, over: fc.boolean(), order: few })],
  [SEASON, fc.constantFrom(...fc.sample(anySeason, 60))],
];

describe.each(VERSIONS.map(([kind, anyVersion]) => [kind.name, kind, anyVersion]))(
  'versions of one %s',
  (_, kind, anyVersion) => {
    const anyVersions = fc.array(anyVersion, { minLength: 2, maxLength: 4 });
    const merged = (versions) => versions.reduce((a, b) => kind.merge(a, b));

    it('merge to the same record in any order, any grouping and with any repetition', () => {
      const anyShuffle = anyVersions.chain((versions) =>
        fc.tuple(
          fc.constant(versions),
          fc.shuffledSubarray([...versions, ...versions], { minLength: 2 * versions.length }),
          fc.nat(2),
        ),
      );
      fc.assert(
        fc.property(anyShuffle, ([versions, shuffled, cut]) => {
          expect(kind.merge(merged(shuffled.slice(0, cut + 1)), merged(shuffled.slice(cut + 1)))).toEqual(
            merged(versions),
          );
        }),
        { numRuns: 300 },
      );
    });

    it('merge to a record that can be stored and read back', () => {
      fc.assert(
        fc.property(anyVersions, (versions) => {
          expect(deserialize(kind, serialize(kind, merged(versions)))).toEqual({ value: merged(versions) });
        }),
      );
    });
  },
);

it('orders any JSON values totally, whatever the order of their keys', () => {
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 9, 10, '9', '10', [], {}, [0], { 0: 0 }, { a: 1 }),
  );
  fc.assert(
    fc.property(anyValue, anyValue, anyValue, (...values) => {
      const [a, b, c] = [undefined, undefined, undefined].map(
        (_, at) => values.map((value) => [value]).sort((x, y) => compareJson(x[0], y[0]))[at][0],
      );
      expect(
        [compareJson(a, b), compareJson(b, c), compareJson(a, c), -compareJson(c, a)].every((sign) => sign <= 0),
      ).toBe(true);
    }),
    { numRuns: 2000 },
  );
  expect([compareJson({ a: 1, b: [2] }, { b: [2], a: 1, c: undefined }), compareJson([], {}) === 0]).toEqual([
    0,
    false,
  ]);
});
