// What survives a killed browser, a cleared, damaged or full `localStorage`, and a missing database.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { anyJsonDamage } from '../support/mutations.ts';
import { CHALLENGE, dataOf, drop, failWrites, Phone, WAYS_TO_FAIL } from '../support/phone.ts';
import { PREFIX, statesAfterEachWrite, storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait, withData } from '../support/tab.ts';

useFakeWorld();

const ACTS = {
  drop: ({ service }) => drop(service, 1),
  lose: ({ service }) => [service.resume(), lose(service)],
  start: ({ service }) => service.start(),
  restart: ({ service }) => service.restart(),
  undo: ({ service }) => service.undoRestart(),
  round: ({ service }) => service.start(CHALLENGE),
  choose: ({ service }) => service.switchTo(service.waiting.at(-1)?.id),
  discard: ({ service }) => service.discard(service.waiting[0]?.id),
  mute: ({ preferences }) => preferences.change({ muted: !preferences.value.muted }),
  reset: ({ preferences }) => preferences.reset(),
};

function act(tab, ...names) {
  for (const name of names) {
    wait(10);
    ACTS[name](tab);
  }
}

const STORY = ['lose', 'start', 'drop', 'mute', 'round', 'drop', 'drop'];
const problemsOf = ({ archive }) => archive.problems.value.map(({ fault }) => fault);

/** A phone on which something of each kind has been stored. */
async function usedPhone() {
  const phone = new Phone();
  const tab = await phone.open();
  act(tab, ...STORY);
  tab.service.pause();
  await phone.flush();
  return { phone, tab, data: await dataOf(tab) };
}

describe('a page that is frozen during a sync', () => {
  it.each([1, 2, 3, 4])('lets go of the database after %i tasks, and stores all when it is back', async (tasks) => {
    const { phone, tab } = await usedPhone();
    act(tab, 'lose');
    const sync = tab.archive.sync();
    for (let task = 0; task < tasks; task++) await new Promise(setImmediate);
    tab.archive.release();
    await sync;
    expect(tab.archive.isWorking).toBe(false);

    await phone.settle();
    const data = await dataOf(tab);
    phone.kill(new Map());
    expect(await dataOf(await phone.open())).toEqual(data);
  });
});

describe('after the browser dies', () => {
  it('all is as it was, whatever was played, whenever the disk was last written, and wherever the clock is', async () => {
    const anyStory = fc.array(fc.constantFrom(...Object.keys(ACTS), 'drop', 'drop', 'flush', 'clockBack'), {
      minLength: 4,
      maxLength: 14,
    });
    await fc.assert(
      fc.asyncProperty(anyStory, async (story) => {
        const phone = new Phone();
        const tab = await phone.open();
        for (const step of story) {
          if (step === 'flush') await phone.flush();
          else if (step === 'clockBack') vi.setSystemTime(Date.now() - 3_600_000);
          else act(tab, step);
        }
        tab.service.pause();
        await phone.settle();
        const [data, { id, game }] = [await dataOf(tab), tab.service.current];
        await phone.die();

        const later = await phone.open();
        await phone.settle();
        expect(await dataOf(later)).toEqual(data);
        if (game.over) expect(later.service).toMatchObject({ game: { over: false, pieces: 0 } });
        else if (game.pieces > 0) expect(later.service).toMatchObject({ phase: 'paused', current: { id, game } });
        phone.kill();
      }),
      { numRuns: 60 },
    );
  });

  it('a game that the player has begun meanwhile goes on, and the recovered one waits', async () => {
    const phone = new Phone();
    const { service } = await phone.open();
    drop(service, 5);
    await phone.die();
    const tab = phone.launch();
    act(tab, 'drop');
    await tab.finish();
    expect(tab.service).toMatchObject({ phase: 'playing', game: { pieces: 1 }, waiting: [{ game: service.game }] });
    expect(tab.service.current.recordToBeat).toBe(service.game.score);
  });

  it.each([
    ['goes on with the stale game, it jumps ahead', ['drop', 'drop', 'drop'], 'drop', { game: { pieces: 5 } }, 0],
    ['goes on with a game that had ended, it ends once', ['lose'], 'drop', { game: { pieces: 0 } }, 1],
    ['finishes a game that had ended, it still counts once', ['lose'], 'lose', { phase: 'ended' }, 1],
  ])('if the player %s', async (_, lost, meanwhile, outcome, games) => {
    const phone = new Phone();
    const first = await phone.open();
    act(first, 'drop', 'drop');
    await phone.flush();
    act(first, ...lost);
    await phone.die();
    const tab = phone.launch();
    act(tab, meanwhile);
    await tab.finish();
    expect([tab.service, tab.history.totals]).toMatchObject([{ ...outcome, waiting: [] }, { games }]);
  });
});

it('a finished game is recorded once and whole, whichever write its page is killed after', async () => {
  const { service, storage } = openTab();
  drop(service, 2);
  const states = statesAfterEachWrite(storage, () => lose(service));
  const ended = states.filter((state) =>
    state.getItem(`${PREFIX}open-game:${service.current.id}`).includes('"over":true'),
  );
  expect(ended.length).toBeGreaterThan(3);
  for (const state of ended) {
    const data = await dataOf(await new Phone(state).open());
    expect(data).toMatchObject({
      games: [{ score: service.game.score }],
      replays: [expect.stringMatching(/^replay=/)],
      open: [],
    });
    expect(data.records.original).toBe(service.game.score);
  }
});

it('once the database has them, only the first frame’s records stay in localStorage', async () => {
  const { phone } = await usedPhone();
  expect(phone.keys.map((key) => key.replace(/:.*/, ''))).toEqual([
    'open-game',
    'open-game',
    'records',
    'settings',
    'synced',
  ]);
});

describe('when another page clears localStorage', () => {
  it('an open tab restores it', async () => {
    const { phone, tab } = await usedPhone();
    const before = new Map(phone.storage.items);
    phone.storage.items.clear();
    await tab.archive.reload();
    expect(phone.storage.items).toEqual(before);
  });

  it('the next launch does, and keeps what was played and chosen before it could', async () => {
    const { phone, data } = await usedPhone();
    phone.kill(new Map());
    const tab = phone.launch();
    act(tab, 'lose');
    tab.preferences.change({ ghost: false });
    await tab.finish();
    expect(await dataOf(tab)).toMatchObject({
      open: data.open,
      totals: { games: 2 },
      settings: { muted: true, ghost: false },
    });
  });
});

describe('a damaged text', () => {
  it('is repaired from the database, set aside, and not reported', async () => {
    const { phone, data } = await usedPhone();
    const keys = phone.keys.filter((key) => key !== 'synced');
    for (const key of keys) {
      phone.kill(new Map(phone.flushed).set(PREFIX + key, '{"version":1,"da'));
      const tab = await phone.open();
      expect([await dataOf(tab), problemsOf(tab)]).toEqual([data, []]);
      expect(phone.keys).toContainEqual(expect.stringContaining(`damaged:${key}`));
    }
  });

  it('in the database is repaired from localStorage', async () => {
    const { phone, data } = await usedPhone();
    phone.kill();
    await phone.withDatabase((database) => database.put('records', { key: 'records', text: '{', sequence: 1 }));
    await phone.open();
    phone.kill(new Map());
    expect(await dataOf(await phone.open())).toEqual(data);
  });

  it('with no copy is reported, and records are rebuilt from the games', async () => {
    const { service, storage } = openTab();
    lose(service);
    service.start();
    for (const key of ['records', `open-game:${service.current.id}`]) storage.setItem(PREFIX + key, '[]');
    const tab = await new Phone(storage).open();
    await tab.archive.sync();
    expect([tab.service.record, problemsOf(tab)]).toEqual([service.record, ['damaged']]);
  });

  it('stays where it is until there is room to set it aside', () => {
    const storage = storageWith({ records: 'not JSON' });
    storage.quota = storage.used;
    drop(openTab(storage).service, 1);
    expect(storage.getItem(`${PREFIX}records`)).toBe('not JSON');
  });

  it('never leads to an impossible game, or harms another record, over 2,000 mutations', () => {
    const tab = withData();
    act(tab, ...STORY);
    const keys = [...tab.storage.items.keys()];
    fc.assert(
      fc.property(fc.constantFrom(...keys), anyJsonDamage, (key, damage) => {
        vi.clearAllTimers();
        const storage = tab.storage.clone();
        storage.setItem(key, damage(storage.getItem(key)));
        const later = withData(openTab(storage));
        const read = later.store.collections.flatMap((each) =>
          each.all.map((record) => PREFIX + each.keyOf(each.idOf(record))),
        );
        expect(keys.filter((other) => other !== key && !read.includes(other))).toEqual([]);
        drop(later.service, 1);
        expect(later.service.game.board).toHaveLength(20);
      }),
      { numRuns: 2000 },
    );
  });
});

it('never overwrites what a later version stored, in either store, and plays from memory', async () => {
  const later = '{"version":9,"data":"?"}';
  const { phone } = await usedPhone();
  phone.kill(new Map(phone.flushed).set(`${PREFIX}settings`, later));
  await phone.withDatabase((database) => database.put('records', { key: 'settings', text: later, sequence: 1 }));
  const tab = await phone.open();
  tab.preferences.change({ ghost: false });
  await phone.settle();
  const row = await phone.withDatabase((database) => database.get('records', 'settings'));
  expect([phone.storage.getItem(`${PREFIX}settings`), row.text, tab.preferences.value.ghost]).toEqual([
    later,
    later,
    false,
  ]);
  expect(new Set(problemsOf(tab))).toEqual(new Set(['newer']));
});

describe.each([true, false])('with a database: %s', (hasDatabase) => {
  it.each(WAYS_TO_FAIL)('nothing is lost when %s write fails, for every N', async (_, failing) => {
    for (let nth = 1, writes = 1; nth <= writes; nth++) {
      const phone = Object.assign(new Phone(), { isBroken: !hasDatabase });
      const tab = await phone.open();
      const recover = failWrites(phone.storage, failing(nth));
      act(tab, 'drop', 'mute', 'round', 'drop', 'restart', 'undo', 'lose', 'start');
      tab.service.pause();
      if (hasDatabase) await phone.settle();
      const count = recover();
      writes = nth === 1 ? Math.min(count, 45) : writes;
      if (!hasDatabase) await phone.settle();
      const data = await dataOf(tab);
      phone.kill();
      expect(await dataOf(await phone.open())).toEqual(data);
      phone.kill();
    }
  });

  it('says that it is not saving only while neither store takes a write', async () => {
    const phone = Object.assign(new Phone(), { isBroken: !hasDatabase });
    const tab = await phone.open();
    phone.storage.quota = 0;
    act(tab, 'drop');
    await phone.settle();
    expect(new Set(problemsOf(tab))).toEqual(new Set(hasDatabase ? [] : ['unsaved']));
    phone.storage.quota = Number.POSITIVE_INFINITY;
    await phone.settle();
    expect([problemsOf(tab), openTab(phone.storage).service.game.pieces]).toEqual([[], 1]);
  });

  it('two tabs show one game, count it once and keep what each changed', async () => {
    const phone = Object.assign(new Phone(), { isBroken: !hasDatabase });
    const tabs = [await phone.open(), await phone.open()];
    for (const [turn, name] of [
      'drop',
      'drop',
      'mute',
      'round',
      'drop',
      'restart',
      'lose',
      'choose',
      'drop',
    ].entries()) {
      act(tabs[turn % 2], name);
      tabs[turn % 2].service.pause();
      await phone.settle();
      for (const { archive } of tabs) await archive.reload();
      expect(await dataOf(tabs[1])).toEqual(await dataOf(tabs[0]));
    }
    expect(await dataOf(tabs[0])).toMatchObject({
      totals: { games: 1 },
      open: [expect.stringMatching(/ 3 \d+$/)],
      settings: { muted: true },
    });
  });
});

describe('without a database', () => {
  it('every game is kept in the outbox, and the first database to answer takes them', async () => {
    const phone = Object.assign(new Phone(), { isBroken: true });
    act(await phone.open(), ...STORY, 'lose');
    const data = await dataOf(await phone.reopen());
    expect(data.replays).toEqual([expect.stringMatching(/^replay=/), expect.stringMatching(/^replay=/)]);
    phone.isBroken = false;
    await phone.reopen();
    phone.kill(new Map());
    expect(await dataOf(await phone.open())).toEqual(data);
  });

  it('a full outbox gives up its oldest replays, never the current game, and says so', async () => {
    const phone = Object.assign(new Phone(), { isBroken: true });
    const tab = await phone.open();
    for (let game = 0; game < 6; game++) act(tab, 'lose', 'start');
    await phone.settle();
    phone.storage.quota = phone.storage.used + 20;
    for (let turn = 0; turn < 60; turn++) tab.service.command('turn');
    act(tab, 'drop');
    await phone.settle();
    expect(problemsOf(tab)).toEqual(['replayLost']);

    phone.kill();
    const later = await phone.open();
    const kept = (await dataOf(later)).replays.map(Boolean);
    expect([later.service.game, kept[0], kept.at(-1), kept.length]).toEqual([tab.service.game, false, true, 6]);
  });

  it('says so if the older games are in one that does not answer, and does not wait for ever', async () => {
    const { phone } = await usedPhone();
    phone.kill();
    phone.indexedDB = { open: () => new IDBRequest() };
    const opening = phone.open();
    await vi.advanceTimersByTimeAsync(4000);
    const tab = await opening;
    expect([problemsOf(tab), tab.service.game.pieces]).toEqual([['unreachable'], 2]);
    await expect(
      Promise.all([
        tab.backups.export(),
        (async () => {
          for (let step = 0; step < 5; step++) {
            await new Promise(setImmediate);
            await vi.advanceTimersByTimeAsync(4000);
          }
        })(),
      ]),
    ).rejects.toThrow();
  });
});

describe('erasing', () => {
  const isEmpty = async (tab) =>
    expect(await dataOf(tab)).toMatchObject({ games: [], open: [], records: undefined, rounds: 0 });

  it("empties both stores, leaves other sites' keys, and lets no open tab write anything back", async () => {
    const { phone, tab } = await usedPhone();
    const other = await phone.open();
    phone.storage.setItem('another-site', 'stays');
    await tab.backups.eraseAll();
    act(other, 'drop', 'mute');
    await other.archive.reload();
    expect([tab.archive.isErased.value, other.archive.isErased.value]).toEqual([true, true]);
    expect([...phone.storage.items.keys()]).toEqual(['another-site', `${PREFIX}erased-at`]);
    expect(await phone.withDatabase((database) => database.count('records'))).toBe(0);
  });

  // Tabs run side by side, and one that finds a key gone takes it for lost.
  it('lets no tab write a key back while the others are still being removed', async () => {
    const { phone, tab } = await usedPhone();
    const other = await phone.open();
    const { storage } = phone;
    const removeItem = storage.removeItem.bind(storage);
    storage.removeItem = (key) => {
      removeItem(key);
      for (const collection of other.store.collections) collection.refresh();
      for (const collection of other.store.collections) collection.retry();
    };
    await tab.backups.eraseAll();
    expect(phone.keys).toEqual(['erased-at']);
  });

  it('notes its time in a full localStorage', async () => {
    const { phone, tab } = await usedPhone();
    phone.storage.quota = phone.storage.used;
    await tab.backups.eraseAll();
    expect(phone.keys).toEqual(['erased-at']);
  });

  it('reaches a tab whose browser forbids localStorage', async () => {
    const { phone, tab } = await usedPhone();
    const forbidden = Object.assign(new Phone(), { indexedDB: phone.indexedDB, storage: () => decodeURI('%') });
    const other = await forbidden.open();
    await tab.backups.eraseAll();
    act(other, 'drop');
    await other.archive.sync();
    expect([other.archive.isErased.value, await phone.withDatabase((database) => database.count('records'))]).toEqual([
      true,
      0,
    ]);
  });

  it('holds if the browser is killed before it reaches the disk', async () => {
    const { phone, tab } = await usedPhone();
    await tab.backups.eraseAll();
    phone.kill(phone.flushed);
    expect((await phone.open()).archive.isErased.value).toBe(true);
    phone.kill();
    await isEmpty(await phone.open());
  });

  it('is finished by a later launch if the database could not be reached', async () => {
    const { phone } = await usedPhone();
    phone.isBroken = true;
    await (await phone.reopen()).backups.eraseAll();
    phone.isBroken = false;
    phone.kill();
    await isEmpty(await phone.open());
  });

  it('does not take later games with it when localStorage is cleared', async () => {
    const { phone, tab } = await usedPhone();
    await tab.backups.eraseAll();
    phone.kill();
    act(await phone.open(), 'lose');
    await phone.settle();
    phone.kill(new Map());
    const later = phone.launch();
    act(later, 'drop');
    await later.finish();
    expect([later.archive.isErased.value, later.history.games.length, later.service.game.pieces]).toEqual([
      false,
      1,
      1,
    ]);
  });
});
