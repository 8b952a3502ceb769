// What the releases before the database stored.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sequenceOf } from '../../src/model/history.ts';
import { progressOf } from '../../src/model/progress.ts';
import { checksum } from '../../src/replay/checksum.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { dataOf, drop, Phone } from '../support/phone.ts';
import { storedHistory } from '../support/results.ts';
import { entriesFor, PREFIX, statesAfterEachWrite, storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, withData } from '../support/tab.ts';

useFakeWorld();

function textsOf(name) {
  const entries = Object.entries(JSON.parse(fixture(name)));
  return Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
}

const asTexts = (stored) =>
  Object.fromEntries(entriesFor(stored).map(([key, text]) => [key.slice(PREFIX.length), text]));
const sumsOf = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, checksum(text)]));
const localAt = (count, texts) => storageWith({ ...texts, saves: { count, sums: sumsOf(texts) } });
const mirrorAt = (count, texts, erasedAt = 0) => ({
  ...texts,
  contents: JSON.stringify({ version: 2, data: { count, sums: sumsOf(texts), erasedAt } }),
});
const OLD_KEY =
  /^(game|shelf|discarded|history|saves|rounds|challenges|attempts|sent|secrets|record-scores|unfinished-records|(replay|finished):.*)$/;

async function opened(storage, mirror = undefined) {
  const phone = new Phone(storage);
  if (mirror) await phone.withMirror(mirror);
  const tab = await phone.open();
  await phone.settle();
  return Object.assign(tab, { phone, data: await dataOf(tab) });
}

describe.each([
  ['storage-v1.json'],
  ['storage-challenges-v1.json'],
  ['storage-with-challenges.json'],
  ['storage-waiting-v1.json'],
  ['storage-rounds-v1.json'],
  ['mirror-v2.json'],
])('%s', (name) => {
  const { saves, contents, ...texts } = textsOf(name);
  const old = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.parse(text).data]));

  it('opens whole, and then has no old key', async () => {
    const { service, history, preferences, archive, phone, data } = await opened(storageWith(texts));
    const finished = Object.keys(old)
      .filter((key) => key.startsWith('finished:'))
      .map((key) => old[key]);
    const counted = Object.values(old.history?.totals ?? {}).reduce((sum, { games }) => sum + games, 0);
    const { id, game, log } = old.game;

    expect(service.current).toMatchObject({ id, game, log, scores: { length: game.pieces } });
    expect(service.waiting).toMatchObject(
      (old.shelf ?? []).map((each) => ({ id: each.id, game: each.game })).reverse(),
    );
    expect(service.undoable?.id).toBe(
      old.discarded?.replacedBy === id && game.time < 6000 ? old.discarded.match.id : undefined,
    );
    expect(history.games).toMatchObject([...(old.history?.games ?? []), ...finished.map((each) => ({ id: each.id }))]);
    expect([history.totals.games, preferences.stored]).toEqual([counted + finished.length, old.settings ?? {}]);
    expect(data.records).toMatchObject(old.records ?? {});
    expect(data.rounds).toBeGreaterThanOrEqual((old.rounds ?? old.challenges ?? []).length);
    for (const key of Object.keys(old).filter((each) => each.startsWith('replay:'))) {
      expect([history.hasReplay(key.slice(7)), await history.replayCode(key.slice(7))]).toEqual([true, old[key]]);
    }
    for (const [pace, { score, scores }] of Object.entries(old['record-scores'] ?? {})) {
      expect(history.recordGame(pace, score, []).scores).toEqual(scores);
    }
    for (const [pace, saved] of Object.entries(old['unfinished-records'] ?? {})) {
      expect(history.recordGame(pace, saved.game.score, []).unfinished).toMatchObject({
        id: saved.id,
        game: saved.game,
      });
    }
    expect([archive.problems.value, phone.keys.filter((key) => OLD_KEY.test(key))]).toEqual([[], []]);
  });

  it('opens the same from both stores, from the mirror alone, with no database, and at the next launch', async () => {
    const { data, phone } = await opened(storageWith(texts));
    expect(await dataOf(await phone.reopen())).toEqual(data);
    phone.kill();
    for (const storage of [localAt(3, texts), storageWith()]) {
      const other = await opened(storage, mirrorAt(3, texts));
      expect([other.data, await other.phone.withDatabase((database) => database.count('copy'))]).toEqual([data, 0]);
      other.phone.kill();
    }
    const broken = Object.assign(new Phone(storageWith(texts)), { isBroken: true });
    await broken.open();
    expect(await dataOf(await broken.reopen())).toEqual(data);
  });

  it('opens the same after a kill at each step, and after a rollback to before it', async () => {
    const { data } = await opened(storageWith(texts));
    const phone = await new Phone(localAt(3, texts)).withMirror(mirrorAt(3, texts));
    const states = [phone.storage.clone(), ...(await statesAfterEachWrite(phone.storage, () => phone.open()))];
    expect(states.length).toBeGreaterThan(3);
    for (const { items } of states) {
      // With the database as the migration left it, and as it was before, if no old key had yet been removed.
      phone.kill(items);
      expect(await dataOf(await phone.open())).toEqual(data);
      const hasAll = Object.keys(texts).every((key) => items.has(PREFIX + key));
      if (hasAll) expect((await opened(phone.storage.clone(), mirrorAt(3, texts))).data).toEqual(data);
    }
  });
});

describe('the mirror', () => {
  const [first, second, third] = [1, 2, 3].map((seed) => botGame({ seed, pieces: seed, finish: false }));
  const earlier = asTexts({ game: first, shelf: [second], settings: { muted: false } });
  const later = asTexts({ game: third, shelf: [first], settings: { muted: true } });
  const idsOf = ({ service }) => [service.current, ...service.waiting].map(({ id }) => id);

  it.each([
    ['ahead', localAt(3, earlier), mirrorAt(4, later), [third.id, first.id], true],
    ['behind', localAt(4, later), mirrorAt(3, earlier), [third.id, first.id], true],
    [
      'level, with later writes beside it',
      storageWith({ ...later, saves: { count: 3, sums: {} } }),
      mirrorAt(3, earlier),
      [third.id, first.id],
      true,
    ],
  ])('that is %s does not bring back a game that was thrown away', async (_, storage, mirror, ids, muted) => {
    const tab = await opened(storage, mirror);
    expect([idsOf(tab).sort(), tab.preferences.value.muted]).toEqual([ids.sort(), muted]);
  });

  it('adds its games to those that were played after a loss', async () => {
    const tab = await opened(storageWith({ game: third }), mirrorAt(4, earlier));
    expect(idsOf(tab).sort()).toEqual([first.id, second.id, third.id]);
  });

  it('gives back a replay that was evicted, and a key that was damaged', async () => {
    const texts = textsOf('storage-v1.json');
    const { 'replay:0mjl00000-b': _, ...evicted } = texts;
    const tab = await opened(localAt(3, { ...evicted, game: '{"vers', history: '' }), mirrorAt(3, texts));
    expect([tab.data, tab.archive.problems.value]).toEqual([(await opened(storageWith(texts))).data, []]);
  });

  it('of version 1 gives back what localStorage had refused', async () => {
    const contents = JSON.stringify({ version: 1, data: { count: 3, sums: {}, unsaved: { game: '0' } } });
    expect(idsOf(await opened(localAt(3, earlier), { ...later, contents }))).toContain(third.id);
  });

  it('is ignored, and emptied, if it is from before an erase', async () => {
    const tab = await opened(storageWith({ 'erased-at': '500' }), mirrorAt(4, later));
    expect([tab.data.open, await tab.phone.withDatabase((database) => database.count('copy'))]).toEqual([[], 0]);
  });

  it('wins over a localStorage from before an erase', async () => {
    const { phone, archive } = await opened(localAt(3, earlier), mirrorAt(1, asTexts({ game: third }), 500));
    expect(archive.isErased.value).toBe(true);
    phone.kill();
    expect(idsOf(await phone.open())).toEqual([third.id]);
  });

  it('costs nothing that localStorage has, however it or the checkpoint is damaged', async () => {
    const { saves, ...texts } = textsOf('storage-with-challenges.json');
    const whole = { ...texts, saves, contents: fixture('copy-contents-v1.json') };
    const { data } = await opened(storageWith(texts));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('saves', 'contents', 'game', 'shelf'), anyJsonDamage, async (key, damage) => {
        const { saves: checkpoint, ...mirror } = { ...whole, [key]: damage(whole[key]) };
        const tab = await opened(storageWith({ ...texts, saves: checkpoint }), mirror);
        expect(tab.data).toEqual(data);
        tab.phone.kill();
      }),
      { numRuns: 100 },
    );
  });
});

it('takes a key that a tab of the earlier release writes later', async () => {
  const { phone, service } = await opened(storageWith());
  drop(service, 1);
  await phone.settle();
  const saved = { ...botGame({ pieces: 3, finish: false }), savedAt: Date.now() + 5000 };
  phone.kill(new Map([...phone.storage.items, ...entriesFor({ game: saved })]));
  expect((await phone.open()).service).toMatchObject({ game: saved.game, waiting: [{ game: service.game }] });
});

it('reports a damaged key once, sets it aside, and keeps the other games of a damaged list', async () => {
  const saved = botGame({ pieces: 2, finish: false });
  const { phone, archive, service } = await opened(storageWith({ game: '{"bo', shelf: [{ id: 'bad' }, saved] }));
  expect([archive.problems.value, service.waiting]).toMatchObject([
    [{ name: 'game' }, { name: 'shelf' }],
    [{ id: saved.id }],
  ]);
  expect(phone.keys.filter((key) => key.startsWith('damaged:'))).toHaveLength(2);
  expect((await phone.reopen()).archive.problems.value).toEqual([]);
});

it('gives a record of the first release its per-piece scores, from its replay', async () => {
  const { history } = await opened(storageWith(textsOf('storage-v1.json')));
  expect(history.recordGame('original', 1690, []).scores.at(-1)).toBe(1690);
});

it('keeps the order of the old list, whatever its dates', () => {
  const history = storedHistory([{ score: 1 }, { score: 2 }, { score: 3 }, { score: 4 }]);
  const dates = [2_100_000_000_000, 5000, 0, 0];
  const games = history.games.map((game, at) => ({ ...game, endedAt: dates[at] }));
  const tab = withData(openTab(storageWith({ history: { ...history, games } })));
  lose(tab.service);
  expect(tab.history.games.map(({ score }) => score)).toEqual([1, 2, 3, 4, tab.service.game.score]);
});

it('does not take the best games, kept from a list that was cut, for recent ones', () => {
  const calm = (count, score) => Array(count).fill({ pace: 'calm', score });
  const stored = storedHistory([...calm(10, 5000), ...Array(490).fill({}), ...calm(10, 2000)]);
  const { history } = withData(
    openTab(storageWith({ history: { ...stored, totals: { here: { ...stored.totals.here, games: 610 } } } })),
  );
  expect([progressOf(sequenceOf(history.games, 'calm'), 'calm'), history.totals.games]).toMatchObject([
    { missing: 10 },
    610,
  ]);
});
