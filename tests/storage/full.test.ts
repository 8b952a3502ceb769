import { describe, expect, it, vi } from 'vitest';
import { encode } from '../../src/replay/code.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { REPLAY } from '../../src/storage/history.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { botGame } from '../support/bot.ts';
import { CHALLENGE, drop, failWrites, Phone, settle, WAYS_TO_FAIL } from '../support/phone.ts';
import { PREFIX } from '../support/storage.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

/** With no mirror, so that what is seen is what `localStorage` kept. */
function plainPhone(storage) {
  const phone = new Phone(storage);
  phone.database.isBroken = true;
  return phone;
}

describe('full storage', () => {
  const [best, worst, second] = [30, 0, 15].map((pieces, index) => botGame({ seed: index + 1, pieces }));

  async function full() {
    const phone = plainPhone();
    const tab = await phone.open();
    for (const match of [best, worst, second]) tab.service.results.record(match);
    tab.service.results.flush();
    phone.storage.quota = phone.storage.used;
    return tab;
  }

  it('evicts the least valuable replay first, and no more than it must', async () => {
    const { store, storage, problems } = await full();
    const left = [];
    for (const key of ['a', 'b', 'c']) {
      expect(store.raw.set(key, 'x')).toBe(true);
      left.push(store.ids(REPLAY).filter((id) => storage.items.has(`${PREFIX}replay:${id}`)));
      storage.quota = storage.used;
    }
    expect([left, problems]).toEqual([[[best.id, second.id], [best.id], []], []]);
  });

  it('evicts no replay in vain, nor a better one for a worse', async () => {
    const { store, storage } = await full();
    const before = new Map(storage.items);
    expect(store.raw.set('filler', 'x'.repeat(9000))).toBe(false);
    expect(store.tryWrite(REPLAY, encode(Timeline.ofFinished(second).replay), worst.id)).toBe(false);
    failWrites(storage, () => true);
    expect(store.write(RECORDS, { original: 1, calm: 1 })).toBe(false);
    expect(storage.items).toEqual(before);
  });

  it('keeps an evicted replay in the mirror, and stores it again once there is room', async () => {
    const phone = new Phone();
    const { service, preferences } = await phone.open();
    lose(service);
    await settle();
    const { id } = service.current;
    const { [`replay:${id}`]: code } = phone.data;
    phone.storage.quota = phone.storage.used;
    preferences.change({ muted: true });
    await settle();
    expect(phone.data).not.toHaveProperty([`replay:${id}`]);

    const next = await phone.open();
    expect([next.service.results.replayCode(id), next.isSaving()]).toEqual([code, true]);
    phone.storage.quota = Number.POSITIVE_INFINITY;
    await next.mirror.sync();
    expect(phone.data).toMatchObject({
      [`replay:${id}`]: expect.stringMatching(/^replay=/),
      settings: { muted: true },
    });
  });

  it('takes what memory held once there is room, and says so', async () => {
    const phone = plainPhone();
    const { service, preferences, isSaving } = await phone.open();
    phone.storage.quota = 0;
    lose(service);
    const { id, game } = service.current;
    preferences.change({ muted: true });
    service.restart();
    await settle(0);
    expect([isSaving(), phone.data]).toEqual([false, {}]);

    phone.storage.quota = Number.POSITIVE_INFINITY;
    drop(service, 1);
    await settle(0);
    expect(isSaving()).toBe(true);
    expect(phone.data).toMatchObject({
      settings: { muted: true },
      records: { original: game.score },
      history: { games: [{ id }] },
      [`replay:${id}`]: expect.stringMatching(/^replay=/),
    });
  });

  it('does not write what memory held over what another tab has stored since', async () => {
    const phone = plainPhone();
    const { service, mirror } = await phone.open();
    phone.storage.quota = 0;
    drop(service, 1);
    phone.storage.quota = Number.POSITIVE_INFINITY;
    drop(openTab(phone.storage).service, 3);
    await mirror.sync();
    expect(phone.data.game.game.pieces).toBe(3);
  });

  it('sets a damaged value aside before memory replaces it', async () => {
    const phone = plainPhone();
    phone.storage.setItem(`${PREFIX}settings`, '"damaged"');
    phone.storage.quota = phone.storage.used;
    const { preferences, mirror } = await phone.open();
    preferences.change({ muted: true });
    phone.storage.quota = Number.POSITIVE_INFINITY;
    await mirror.sync();
    expect([...phone.storage.items.values()]).toEqual(['{"version":1,"data":{"muted":true}}', '"damaged"']);
  });
});

describe.each(WAYS_TO_FAIL)('when %s write fails, for every N', (_, failing) => {
  const stories = {
    "a game's end": (service) => [lose(service), service.start(), drop(service, 1)],
    'a challenge': (service) => [service.start(CHALLENGE), lose(service), service.restart(), service.leaveRound()],
  };

  async function outcome(story, fails) {
    vi.clearAllTimers();
    vi.setSystemTime(0);
    let seed = 0;
    crypto.getRandomValues.mockImplementation((array) => array.fill(++seed));
    const phone = plainPhone();
    const tab = await phone.open();
    drop(tab.service, 2);
    const mend = failWrites(phone.storage, fails);
    story(tab.service);
    const writes = mend();
    await tab.mirror.sync();
    tab.service.results.flush();
    return { writes, data: phone.data, isSaving: tab.isSaving() };
  }

  it.each(Object.entries(stories))('through %s, nothing is lost once storage recovers', async (_, story) => {
    const { writes, data } = await outcome(story, () => false);
    expect([writes > 10, data.history.games.length]).toEqual([true, 1]);
    for (let nth = 1; nth <= writes; nth++) {
      expect(await outcome(story, failing(nth))).toEqual({ writes: expect.any(Number), data, isSaving: true });
    }
  });
});
