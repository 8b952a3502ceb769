// Ways in which `localStorage` loses data while the browser lives. The mirror must never follow them.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { CHALLENGE, drop, Phone, settle } from '../support/phone.ts';
import { PREFIX } from '../support/storage.ts';
import { lose, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

/** A finished game, a setting, a waiting game, and a challenge under way. */
async function wellUsed() {
  const phone = new Phone();
  const tab = await phone.open();
  lose(tab.service);
  tab.service.start();
  drop(tab.service, 2);
  tab.service.start(CHALLENGE);
  drop(tab.service, 3);
  tab.service.pause();
  tab.preferences.change({ muted: true });
  await settle();
  return { phone, tab, data: phone.data };
}

describe('when another page clears storage', () => {
  it('an open tab restores all of it', async () => {
    const { phone, tab, data } = await wellUsed();
    phone.storage.items.clear();
    await tab.mirror.sync();
    expect(phone.data).toEqual({ ...data, game: { ...data.game, savedAt: expect.any(Number) } });
    expect(tab.service).toMatchObject({ game: { pieces: 3 }, waiting: [{ game: { pieces: 2 } }] });
  });

  it('the next launch does, if no tab was open', async () => {
    const { phone, data } = await wellUsed();
    phone.storage.items.clear();
    await phone.open();
    expect(phone.data).toEqual(data);
  });

  it('what is played before the next sync is added to it', async () => {
    const { phone, tab, data } = await wellUsed();
    phone.storage.items.clear();
    tab.service.resume();
    lose(tab.service);
    await settle();
    expect(tab.service.phase).toBe('ended');
    expect(tab.service.results.totals.games).toBe(2);
    expect(phone.data).toMatchObject({ shelf: data.shelf, settings: data.settings, history: { games: { length: 2 } } });
  });
});

describe.each(['records', 'settings', 'history', 'shelf', 'record-scores', 'rounds'])(
  'the key %s comes back',
  (key) => {
    it('if another page removes it', async () => {
      const { phone, tab, data } = await wellUsed();
      phone.storage.removeItem(PREFIX + key);
      await tab.mirror.sync();
      expect(phone.data).toEqual(data);
    });

    it('if it is damaged, and no problem remains', async () => {
      const { phone, data } = await wellUsed();
      phone.storage.setItem(PREFIX + key, '{"version":1,"da');
      const { storageProblems } = await phone.open();
      expect([phone.data, storageProblems.value]).toEqual([data, []]);
    });
  },
);

it("still knows the player's rows after their secret is damaged", async () => {
  const { phone, data } = await wellUsed();
  phone.storage.setItem(`${PREFIX}secrets`, 'null');
  await phone.open();
  expect(phone.data.secrets).toContain(data.secrets[0]);
});

it('brings back a damaged game and a damaged replay', async () => {
  const { phone, data } = await wellUsed();
  for (const key of ['game', `replay:${data.history.games[0].id}`]) phone.storage.setItem(PREFIX + key, 'null');
  await phone.open();
  expect(phone.data).toEqual(data);
});

describe('with storage full', () => {
  async function twoTabs() {
    const phone = new Phone();
    const first = await phone.open();
    drop(first.service, 1);
    first.service.pause();
    await settle();
    const second = await phone.open();
    phone.storage.quota = phone.storage.used;
    return { phone, first, second };
  }

  it('a tab that is only visited does not undo the play of another', async () => {
    const { phone, first, second } = await twoTabs();
    drop(first.service, 5);
    first.service.pause();
    await settle();
    await second.mirror.sync();
    expect([second.service.game.pieces, (await phone.open()).service.game.pieces]).toEqual([6, 6]);
  });

  it('no game or setting of two tabs is lost, whatever they do in turn', async () => {
    const acts = {
      drop: ({ service }) => drop(service, 1),
      accept: ({ service }) => [service.start(CHALLENGE), drop(service, 1)],
      lose: ({ service }) => [service.resume(), lose(service), service.start()],
      visit: () => {},
      set: ({ preferences }, step) => preferences.change({ musicVolume: step }),
    };
    const anyStep = fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(acts)), fc.constantFrom(0, 0, 0, 300, 9000));
    await fc.assert(
      fc.asyncProperty(fc.array(anyStep, { minLength: 4, maxLength: 10 }), async (steps) => {
        vi.clearAllTimers();
        const { phone, first, second } = await twoTabs();
        const pieces = new Map();
        let volume = 50;
        for (const [step, [turn, act, room]] of steps.entries()) {
          const tab = [first, second][turn];
          phone.storage.quota = phone.storage.used + room;
          // As the page does on coming into view.
          tab.service.refresh();
          await tab.mirror.sync();
          acts[act](tab, step);
          if (act === 'set') volume = step;
          tab.service.pause();
          if (tab.service.game.pieces > 0) pieces.set(tab.service.current.id, tab.service.game.pieces);
          await settle();
        }
        const { service, preferences } = await phone.open();
        const open = [service.current, ...service.waiting].map(({ id, game }) => ({ id, ...game }));
        const kept = new Map([...open, ...service.results.history.games].map((game) => [game.id, game.pieces]));
        expect([...pieces].filter(([id, count]) => !(kept.get(id) >= count))).toEqual([]);
        expect(preferences.value.musicVolume).toBe(volume);
      }),
      { numRuns: 100 },
    );
  });

  it('a mirror of version 1 gives back what only it held', async () => {
    const { phone, first } = await twoTabs();
    const { count, sums: stored } = JSON.parse(phone.storage.getItem(`${PREFIX}saves`)).data;
    drop(first.service, 5);
    await settle(0);
    vi.clearAllTimers();
    const { sums } = JSON.parse(phone.database.items.get('contents')).data;
    const data = { count, sums, unsaved: { game: stored.game }, uncounted: {} };
    phone.database.items.set('contents', JSON.stringify({ version: 1, data }));
    expect((await phone.open()).service.game.pieces).toBe(6);
  });
});

describe('erasing', () => {
  const isEmpty = (phone) => {
    expect([...phone.storage.items.keys()]).toEqual([`${PREFIX}erased-at`]);
    expect([...phone.database.items.keys()]).toEqual(['contents']);
  };

  it("empties both stores, and leaves other sites' keys", async () => {
    const { phone, tab } = await wellUsed();
    phone.storage.setItem(`${PREFIX}damaged:game:1`, 'x');
    phone.storage.setItem('other', 'site');
    await tab.mirror.erase();
    expect([tab.heard, phone.storage.items.delete('other')]).toEqual([[{ type: 'erased' }], true]);
    isEmpty(phone);
    expect((await phone.open()).service).toMatchObject({ record: 0, waiting: [], game: { pieces: 0 } });
  });

  it('lets no open tab write anything back, and has each reload', async () => {
    const { phone, tab } = await wellUsed();
    const other = await phone.open();
    await tab.mirror.erase();
    for (const { service, preferences } of [other, tab]) {
      drop(service, 1);
      preferences.change({ ghost: false });
      await settle();
    }
    expect(other.heard).toContainEqual({ type: 'erased' });
    isEmpty(phone);
  });

  it('reaches a tab whose browser forbids storage', async () => {
    const phone = new Phone();
    phone.storage.quota = 0;
    const [tab, other] = [await phone.open(), await phone.open()];
    drop(other.service, 2);
    other.service.pause();
    await settle();
    await tab.mirror.erase();
    await other.mirror.sync();
    expect([other.heard.at(-1), [...phone.database.items.keys()]]).toEqual([{ type: 'erased' }, ['contents']]);
    expect((await phone.open()).heard).toEqual([]);
  });

  it('holds if the browser is killed before it reaches the disk', async () => {
    const { phone, tab } = await wellUsed();
    await phone.flush();
    await tab.mirror.erase();
    await phone.die();
    expect((await phone.open()).heard).toEqual([{ type: 'erased' }]);
    isEmpty(phone);
    expect((await phone.open()).heard).toEqual([]);
  });

  it('is finished by the next launch if the mirror could not be reached', async () => {
    const { phone, tab } = await wellUsed();
    phone.database.isBroken = true;
    await tab.mirror.erase();
    phone.database.isBroken = false;
    await phone.open();
    isEmpty(phone);
  });

  it('does not wait for ever on a database that never answers', async () => {
    const { phone, tab } = await wellUsed();
    phone.database.transaction = () => new Promise(() => {});
    void tab.mirror.erase();
    await settle(3000);
    expect([tab.heard, phone.data]).toEqual([[{ type: 'erased' }], {}]);
  });

  it('does not stop later games from being restored', async () => {
    const { phone, tab } = await wellUsed();
    await tab.mirror.erase();
    const later = await phone.open();
    drop(later.service, 2);
    later.service.pause();
    await settle();
    phone.storage.items.clear();
    const { service, heard } = await phone.open();
    expect([service.game.pieces, service.waiting, heard.map(({ type }) => type)]).toEqual([2, [], ['recovered']]);
  });
});
