import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { sumOf } from '../../src/model/history.ts';
import { storageOfVersion1 } from '../support/fixtures.ts';
import { CHALLENGE, drop, Phone, settle } from '../support/phone.ts';
import { entriesFor, PREFIX } from '../support/storage.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const gamesOf = ({ current: match, waiting }) => [match, ...waiting].map(({ id, game }) => [id, game.pieces]);
const gamesCounted = ({ data }) => sumOf(Object.values(data.history?.totals ?? {})).games;

/** Two pieces reach the disk, and what `next` does only the mirror. Gives the game that was then current. */
async function diedAfter(next) {
  const phone = new Phone();
  const tab = await phone.open();
  drop(tab.service, 2);
  await phone.flush();
  next(tab.service, tab);
  tab.service.pause();
  const { id, game } = tab.service.current;
  await phone.die();
  return { phone, last: { id, game } };
}

describe('after the browser dies', () => {
  it('storage is back where it was, whatever was played and whenever the disk was last written', async () => {
    const acts = {
      drop: ({ service }) => [drop(service, 2), service.phase === 'ended' && service.start()],
      lose: ({ service }) => [service.resume(), lose(service), service.start()],
      restart: ({ service }) => service.restart(),
      undo: ({ service }) => service.undoRestart(),
      accept: ({ service }) => service.start(CHALLENGE),
      leave: ({ service }) => service.leaveRound(),
      mute: ({ preferences }) => preferences.change({ muted: !preferences.value.muted }),
    };
    const anyStory = fc.array(fc.constantFrom(...Object.keys(acts), 'flush', 'die'), { minLength: 8, maxLength: 25 });
    let losses = 0;
    await fc.assert(
      fc.asyncProperty(fc.boolean(), anyStory, async (isUpgrade, story) => {
        vi.clearAllTimers();
        const phone = new Phone(isUpgrade ? storageOfVersion1() : undefined);
        let tab = await phone.open();
        if (isUpgrade) await phone.flush();
        for (const step of ['drop', ...story, 'die']) {
          if (step === 'flush') await phone.flush();
          else if (step !== 'die') acts[step](tab);
          else {
            tab.service.pause();
            await settle();
            const [{ data }, { id, game }] = [phone, tab.service.current];
            await phone.die();
            losses += Number(JSON.stringify(phone.data) !== JSON.stringify(data));
            tab = await phone.open();
            expect(phone.data).toEqual(data);
            expect(tab.service).toMatchObject({ phase: 'paused', current: { id, game: { board: game.board } } });
          }
        }
      }),
    );
    expect(losses).toBeGreaterThan(100);
  });

  it('the counter decides, though the clock went back', async () => {
    const { phone, last } = await diedAfter((service) => [vi.setSystemTime(0), drop(service, 3)]);
    expect((await phone.open()).service).toMatchObject({ current: last, record: last.game.score });
  });

  it('a game that had ended is counted once, and a new one starts', async () => {
    const { phone, last } = await diedAfter(lose);
    const { service } = await phone.open();
    expect(service).toMatchObject({ phase: 'playing', game: { pieces: 0 }, record: last.game.score });
    expect([service.undoable, gamesCounted(phone)]).toEqual([undefined, 1]);
    expect(phone.data).toHaveProperty([`replay:${last.id}`]);
  });

  it('what only memory held comes back too, even if storage is still full', async () => {
    const phone = new Phone();
    const { service, preferences } = await phone.open();
    drop(service, 1);
    await settle(0);
    phone.storage.quota = phone.storage.used;
    preferences.change({ muted: true });
    drop(service, 3);
    await phone.flush();
    await phone.die();
    const next = await phone.open();
    expect([next.service.game.pieces, next.preferences.value.muted, next.isSaving()]).toEqual([4, true, false]);
  });
});

describe('when the player is quicker than the mirror', () => {
  it.each([
    ['moved', (service) => service.command('left')],
    ['locked', (service) => drop(service, 1)],
  ])('and has %s a piece of a new game, the recovered one waits', async (_, play) => {
    const phone = new Phone();
    const first = await phone.open();
    drop(first.service, 4);
    const { id, game } = first.service.current;
    await phone.die();

    const { service, heard } = phone.launch();
    play(service);
    const inHand = service.game;
    await settle(0);
    expect(heard).toMatchObject([{ type: 'recovered', waiting: { id, game } }]);
    expect(service).toMatchObject({ phase: 'playing', game: inHand, current: { recordToBeat: game.score } });
    service.switchTo(id);
    expect(service.current).toMatchObject({ id, game });
  });

  it.each([
    ['goes on with the stale game, it jumps ahead', (s) => drop(s, 1), (last) => ({ current: last, waiting: [] })],
    ['accepts a challenge, the waiting game jumps ahead', (s) => s.start(CHALLENGE), (last) => ({ waiting: [last] })],
    [
      'restarts the stale game, what they had not seen of it waits',
      (s) => [s.restart(), drop(s, 1)],
      (last) => ({ game: { pieces: 1 }, waiting: [last] }),
    ],
  ])('and %s', async (_, act, expected) => {
    const { phone, last } = await diedAfter((service) => drop(service, 3));
    const { service, mirror } = phone.launch();
    act(service);
    await mirror.sync();
    expect(service).toMatchObject(expected(last));
    expect(phone.data.records.original).toBe(last.game.score);
  });

  it.each([
    ['goes on with', (service) => drop(service, 1)],
    ['shelves', (service) => service.start(CHALLENGE)],
    ['finishes', (service) => [service.resume(), lose(service)]],
  ])('and %s a game that had ended, it still ends once', async (_, act) => {
    const { phone, last } = await diedAfter(lose);
    const { service, mirror } = phone.launch();
    act(service);
    await mirror.sync();
    expect(service.current.id === last.id && !service.game.over).toBe(false);
    expect([service.waiting[0], gamesCounted(phone), phone.data.history.games.length]).toEqual([undefined, 1, 1]);
  });

  it('and restarts the stale game, “Desfazer” brings back the recovered state', async () => {
    const { phone, last } = await diedAfter((service) => drop(service, 3));
    const { service, mirror } = phone.launch();
    service.restart();
    drop(service, 1);
    await mirror.sync();
    service.undoRestart();
    expect(service.current).toMatchObject(last);
  });

  it.each([false, true])('a game from before the first sync waits (it had reached the disk: %s)', async (isOnDisk) => {
    const phone = new Phone();
    const first = openTab(phone.storage);
    drop(first.service, 2);
    if (isOnDisk) await phone.flush();
    drop((await phone.open()).service, 2);
    await phone.die();

    const { service, mirror } = phone.launch();
    service.restart();
    drop(service, 1);
    await mirror.sync();
    expect(service.waiting).toMatchObject([{ game: { pieces: 4 } }]);
  });

  it('the games and settings of both sides are kept, and one that both archived counts once', async () => {
    const phone = new Phone();
    lose(openTab(phone.storage).service);
    const first = await phone.open();
    await phone.flush();
    lose(first.service);
    first.preferences.change({ ghost: false });
    await phone.die();

    const { service, preferences, mirror } = phone.launch();
    service.results.flush();
    lose(service);
    preferences.change({ muted: true });
    await mirror.sync();
    expect([gamesCounted(phone), phone.data.history.games.length]).toEqual([3, 3]);
    expect(preferences.value).toMatchObject({ ghost: false, muted: true });
  });
});

describe('writes of a page whose second script never loaded', () => {
  it('win, when storage lost nothing', async () => {
    const { phone } = await diedAfter(() => {});
    await phone.open();
    for (const [key, text] of entriesFor({ records: { original: 1, calm: 2 } })) phone.storage.setItem(key, text);
    phone.storage.removeItem(`${PREFIX}game`);
    expect((await phone.open()).service).toMatchObject({ phase: 'playing', record: 1 });
  });

  it.each([
    ['before any sync', () => {}],
    ['since the last sync', (phone) => phone.open().then(({ service }) => drop(service, 1))],
  ])('made %s give way to later games when storage rolls back to them', async (_, earlier) => {
    const phone = new Phone();
    await earlier(phone);
    await settle(0);
    const old = openTab(phone.storage).service;
    drop(old, 2);
    old.pause();
    await phone.flush();

    const { service } = await phone.open();
    drop(service, 1);
    service.start(CHALLENGE);
    drop(service, 1);
    const games = gamesOf(service);
    await phone.die();
    expect(gamesOf((await phone.open()).service)).toEqual(games);
  });

  it('of a tab that finished the stale game do not bring it back', async () => {
    const { phone, last } = await diedAfter((service) => drop(service, 3));
    const old = openTab(phone.storage);
    old.service.resume();
    lose(old.service);
    const { service } = await phone.open();
    expect([service.current.id === last.id, service.waiting[0]]).toEqual([false, undefined]);
  });

  it('are mirrored by the next sync of another tab', async () => {
    const phone = new Phone();
    const { mirror, service } = await phone.open();
    service.pause();
    drop(openTab(phone.storage).service, 3);
    mirror.syncSoon();
    await phone.die();
    expect((await phone.open()).service.game.pieces).toBe(3);
  });
});

describe('the mirror', () => {
  it('takes a lock in one transaction, after the input, and rewrites nothing else', async () => {
    const phone = new Phone(storageOfVersion1());
    const { service } = await phone.open();
    await settle(0);
    phone.database.transactions.length = 0;
    drop(service, 1);
    expect(phone.database.transactions).toEqual([]);
    await settle(0);
    service.start(CHALLENGE);
    await settle(60_000);
    expect(phone.database.transactions).toEqual([
      ['game', 'contents'],
      expect.arrayContaining(['game', 'shelf', 'contents']),
    ]);
  });

  it('follows two tabs that take turns', async () => {
    const phone = new Phone();
    const tabs = [await phone.open(), await phone.open()];
    for (const [turn, { service, preferences }] of [...tabs, tabs[0]].entries()) {
      drop(service, 1);
      preferences.change({ muted: turn !== 1 });
      await settle(0);
    }
    await phone.die();
    const { service, preferences } = await phone.open();
    expect([service.game.pieces, preferences.value.muted]).toEqual([3, true]);
  });

  it('is left alone while it cannot be read, and serves the first sync that can', async () => {
    const { phone, last } = await diedAfter((service) => drop(service, 3));
    phone.database.isBroken = true;
    const { service, problems } = await phone.open();
    drop(service, 1);
    await settle(0);
    expect([service.game.pieces, problems, phone.database.transactions]).toEqual([3, [], []]);
    phone.database.isBroken = false;
    expect((await phone.open()).service.current).toMatchObject(last);
  });

  it('never takes storage back to an earlier moment, if it has stopped taking writes', async () => {
    const { phone } = await diedAfter((service) => drop(service, 3));
    phone.database.isFull = true;
    const { service } = await phone.open();
    service.restart();
    await settle(0);
    expect((await phone.open()).service.current.id).toBe(service.current.id);
  });

  it.each(['game', 'contents'])('is not believed if its %s is damaged, and is made again', async (key) => {
    const { phone } = await diedAfter((service) => drop(service, 3));
    phone.database.items.set(key, '{"version":1');
    const { service, problems } = await phone.open();
    expect([service.game.pieces, problems]).toEqual([2, []]);
    expect(phone.database.items.get('game')).toBe(phone.storage.getItem(`${PREFIX}game`));
  });

  it('is never overwritten if a later version made it', async () => {
    const phone = new Phone();
    phone.database.items.set('contents', '{"version":99}');
    drop((await phone.open()).service, 1);
    await settle(0);
    expect(phone.database.transactions).toEqual([]);
  });
});
