import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { sequenceOf } from '../../src/model/history.ts';
import { HISTORY_ENTRY } from '../../src/storage/history.ts';
import { fixture } from '../support/fixtures.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { CHALLENGE, dataOf, drop, exportOf, Phone } from '../support/phone.ts';
import { playedHistory, storedHistory } from '../support/results.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

useFakeWorld();

const device = (stored = {}) => new Phone(storageWith(stored)).open();
const send = async (from, to) => to.backups.import(await exportOf(from));
const scoresOf = ({ history }) => history.games.map(({ score }) => score);
const openPieces = ({ service }) => [service.current, ...service.waiting].map(({ game }) => game.pieces);
const NOTHING_NEW = { changed: [], games: 0, replays: 0, waiting: 0, isCurrentAdvanced: false };

function finish({ service }, column = 0) {
  wait(10);
  service.resume();
  for (let step = 0; step < column; step++) service.command('left');
  lose(service);
  service.start();
}

describe.each(['backup-v1.json', 'backup-with-challenges.json', 'backup-with-reviews.json', 'backup-with-rounds.json'])(
  '%s',
  (name) => {
    const parts = JSON.parse(fixture(name)).data;

    it('is imported whole, adds nothing the second time, and goes whole into the next backup', async () => {
      const [first, second] = [await device(), await device()];
      const { games, totals } = parts.history.data;
      const imported = await first.backups.import(fixture(name));
      expect(imported).toMatchObject({
        games: Object.values(totals)[0].games,
        waiting: parts.shelf?.data.length ?? 0,
        damage: new Map(),
      });
      const data = await dataOf(first);
      expect([first.history.games, data.records]).toMatchObject([games, parts.records.data]);
      expect(data.replays).toEqual(games.map(({ id }) => parts.replays[id]?.data));
      expect(data.rounds).toBe((parts.rounds ?? parts.challenges)?.data.length ?? 0);

      expect(await first.backups.import(fixture(name))).toMatchObject(NOTHING_NEW);
      await send(first, second);
      expect([await dataOf(first), await dataOf(second)]).toEqual([data, data]);
    });
  },
);

it('moves 1,200 games, each with its replay, to a new phone and shows its progress', async () => {
  const old = await device();
  finish(old);
  await old.archive.sync();
  const code = await old.history.replayCode(old.history.games[0].id);
  const { games } = playedHistory(Array.from({ length: 1199 }, (_, score) => ({ score })));
  old.store.of(HISTORY_ENTRY).add(...games.map((game) => ({ ...game, seed: 1 })));
  old.store.collections.find(({ kind }) => kind.name === 'game-replay').add(...games.map(({ id }) => ({ id, code })));
  const text = await exportOf(old);

  const phone = new Phone(Object.assign(storageWith(), { quota: 100_000 }));
  const next = await phone.open();
  const progress = [];
  next.backups.progress.subscribe((percent) => progress.push(percent));
  expect(await next.backups.import(text)).toMatchObject({ games: 1200, replays: 1200, unsaved: [] });
  expect(progress.slice(1, -1)).toEqual(progress.slice(1, -1).toSorted((a, b) => a - b));
  expect([progress.length > 20, progress.at(-1)]).toEqual([true, undefined]);
  const { history } = await phone.reopen();
  expect([history.games, await history.replayCode('past-0')]).toEqual([old.history.games, code]);
});

it('adds 600 rounds to 40 older ones', async () => {
  const roundsFrom = (first, length) =>
    Array.from({ length }, (_, at) => ({
      seed: first + at,
      pace: 'original',
      updatedAt: first + at,
      players: [{ id: '00000001', nickname: 'Ana', revision: 1, score: 5, attempt: 1 }],
      attempts: [],
    }));
  const [ours, theirs] = [await device({ rounds: roundsFrom(1, 40) }), await device({ rounds: roundsFrom(1000, 600) })];
  await send(theirs, ours);
  expect(ours.rounds.all).toHaveLength(640);
});

it('says what neither store took', async () => {
  const phone = Object.assign(new Phone(Object.assign(storageWith(), { quota: 0 })), { isBroken: true });
  const { unsaved } = await (await phone.open()).backups.import(fixture('backup-v1.json'));
  expect(unsaved).toEqual(expect.arrayContaining(['records', 'finished-game', 'game-replay']));
});

it('puts the games of two phones in the order of play, and later ones after them though the clock was ahead', async () => {
  const [a, b] = [await device(), await device()];
  for (const [at, tab] of [a, b, a].entries()) {
    for (const { service } of [a, b]) service.pause();
    wait(60_000);
    finish(tab, at);
  }
  const now = Date.now();
  vi.setSystemTime(now + 10 * 365 * 86_400_000);
  finish(b, 3);
  vi.setSystemTime(now);
  const played = [a.history.games[0], b.history.games[0], a.history.games[1], b.history.games[1]].map(({ id }) => id);
  await send(b, a);
  const { id } = a.service.current;
  finish(a);
  expect(a.history.games.map((game) => game.id)).toEqual([...played, id]);
  expect(a.history.games.at(-1).endedAt).toBeLessThan(now + 60_000);
});

it('counts each game of two devices that were cloned from one old storage', async () => {
  const history = storedHistory([{}, {}, {}]);
  const withTwoMore = (name) => {
    const more = storedHistory(Array(5).fill({}));
    return {
      ...more,
      games: more.games.map((game, at) => (at < 3 ? history.games[at] : { ...game, id: `${name}-${at}` })),
    };
  };
  const [a, b] = [await device({ history: withTwoMore('a') }), await device({ history: withTwoMore('b') })];
  await send(a, b);
  expect([b.history.totals.games, sequenceOf(b.history.games, 'original').length]).toEqual([7, 7]);
});

describe('a game that was exported at 3 pieces', () => {
  async function copied() {
    const [a, b] = [await device(), await device()];
    drop(a.service, 3);
    a.service.pause();
    expect(await send(a, b)).toMatchObject({ waiting: 1 });
    b.service.switchTo(b.service.waiting[0].id);
    expect(b.service.game).toEqual(a.service.game);
    return [a, b];
  }

  it('comes back further on, as the current game', async () => {
    const [a, b] = await copied();
    drop(b.service, 2);
    expect(await send(b, a)).toMatchObject({ waiting: 0, isCurrentAdvanced: true });
    expect(openPieces(a)).toEqual([5]);
  });

  it('is two games if it went two ways, however often it is imported', async () => {
    const [a, b] = await copied();
    drop(b.service, 2);
    a.service.resume();
    a.service.command('softDrop');
    a.service.pause();
    expect(await send(b, a)).toMatchObject({ waiting: 1 });
    expect(await send(b, a)).toMatchObject(NOTHING_NEW);
    drop(b.service, 1);
    await send(b, a);
    expect(openPieces(a)).toEqual([3, 6]);
  });

  it('can be finished on both, and is then two games on each, with their own replays', async () => {
    const [a, b] = await copied();
    finish(b, 3);
    await send(b, a);
    expect([openPieces(a), a.history.games.length]).toEqual([[3], 1]);
    finish(a);
    await send(a, b);
    for (const [from, to] of [
      [a, b],
      [b, a],
    ])
      expect(await send(from, to)).toMatchObject({ games: 0, replays: 0 });
    const [ours, theirs] = [await dataOf(a), await dataOf(b)];
    expect([scoresOf(a), ours.replays, new Set(ours.replays).size]).toEqual([scoresOf(b), theirs.replays, 2]);
  });

  it('is not added again once it was finished here, unless it went another way there', async () => {
    const [a, b] = await copied();
    finish(a);
    expect(await send(b, a)).toMatchObject({ waiting: 0 });
    b.service.resume();
    b.service.command('left');
    b.service.pause();
    expect(await send(b, a)).toMatchObject({ waiting: 1 });
  });

  it('comes back after it was thrown away, and an import throws nothing away', async () => {
    const [a, b] = await copied();
    a.service.restart();
    await send(a, b);
    await send(b, a);
    expect([openPieces(a), openPieces(b)]).toEqual([[0, 3], [3]]);
  });
});

describe('settings', () => {
  it('that the player chose, even a default, are held back until they agree; and that can be undone', async () => {
    const { backups, preferences } = await device({ settings: { theme: 'soft' } });
    const { heldSettings } = await backups.import(fixture('backup-v1.json'));
    expect([heldSettings, preferences.value]).toMatchObject([{ theme: 'candy' }, { theme: 'soft', ghost: false }]);
    const replaced = await backups.replaceSettings(heldSettings);
    expect(preferences.value.theme).toBe('candy');
    await backups.replaceSettings(replaced);
    expect(preferences.value.theme).toBe('soft');
  });

  it('that were reset are taken without asking, and the nickname stays', async () => {
    const { backups, preferences } = await device({ settings: { theme: 'voxel', nickname: 'Ana', later: 1 } });
    const undo = preferences.reset();
    expect(preferences.stored).toEqual({ nickname: 'Ana', later: 1 });
    expect([(await backups.import(fixture('backup-v1.json'))).heldSettings, preferences.value.theme]).toEqual([
      {},
      'candy',
    ]);
    undo();
    expect(preferences.stored).toMatchObject({ theme: 'voxel', nickname: 'Ana', later: 1 });
  });

  it('that are invalid take their defaults, and are counted', async () => {
    const { backups, preferences } = await device();
    const { invalidSettings } = await backups.import(fixture('backup-v1.json').replace('"candy"', '"Candy."'));
    expect([invalidSettings, preferences.value.theme, preferences.value.ghost]).toEqual([1, 'soft', false]);
  });

  it.each([
    [0, 'calm'],
    [1, 'original'],
  ])('give an imported pace only to an untouched game (%i pieces)', async (pieces, pace) => {
    const { backups, service } = await device();
    drop(service, pieces);
    await backups.import(fixture('backup-v1.json'));
    expect(service.game.pace).toBe(pace);
  });
});

it('gives the current game an imported record to beat, rebuilt from the games if it is damaged', async () => {
  const { backups, service } = await device();
  drop(service, 1);
  await backups.import(fixture('backup-v1.json').replace('1690', '-5'));
  expect([service.record, service.current.recordToBeat, service.target.value.scores.at(-1)]).toEqual([
    1690, 1690, 1690,
  ]);
});

it('loses nothing, and twice is the same as once, whatever two devices have done', async () => {
  const acts = {
    drop: ({ service }) => drop(service, 1),
    move: ({ service }) => [service.resume(), service.command('left'), service.pause()],
    finish,
    round: ({ service }) => service.start(CHALLENGE),
    choose: ({ service }) => service.switchTo(service.waiting.at(-1)?.id),
    restart: ({ service }) => service.restart(),
  };
  const anyStory = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(acts), 'drop', 'send', 'send')), {
    minLength: 6,
    maxLength: 16,
  });
  await fc.assert(
    fc.asyncProperty(anyStory, async (story) => {
      vi.clearAllTimers();
      const tabs = [await device(), await device()];
      for (const [at, name] of [...story, [0, 'send'], [1, 'send']]) {
        const [tab, other] = [tabs[at], tabs[1 - at]];
        if (name !== 'send') {
          acts[name](tab);
          tab.service.pause();
          continue;
        }
        const [text, before, theirs] = [await exportOf(other), await dataOf(tab), await dataOf(other)];
        await tab.backups.import(text);
        const after = await dataOf(tab);
        expect(after.replays).toEqual(expect.arrayContaining([...before.replays, ...theirs.replays]));
        expect(after.open.length).toBeGreaterThanOrEqual(before.open.length);
        expect(await tab.backups.import(text)).toMatchObject(NOTHING_NEW);
        expect(await dataOf(tab)).toEqual(after);
      }
      expect(tabs[0].history.totals).toEqual(tabs[1].history.totals);
    }),
    { numRuns: 25 },
  );
});

it.each(['backup-with-rounds.json', 'backup-v2.json'])(
  'refuses a damaged %s, or stores only what opens again',
  async (name) => {
    vi.stubGlobal('indexedDB', undefined);
    const outcomes = { refused: 0, taken: 0 };
    await fc.assert(
      fc.asyncProperty(anyJsonDamage, async (damage) => {
        vi.clearAllTimers();
        const { backups, storage } = withData();
        const imported = await backups.import(damage(fixture(name)));
        outcomes[typeof imported === 'string' ? 'refused' : 'taken']++;
        expect(withData(openTab(storage)).store.unreadable).toEqual([]);
      }),
      { numRuns: 400 },
    );
    expect(Math.min(outcomes.refused, outcomes.taken)).toBeGreaterThan(20);
  },
);
