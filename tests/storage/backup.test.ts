import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withGame } from '../../src/model/history.ts';
import { collectBackup, mergeBackup, replaceSettings } from '../../src/storage/backup.ts';
import { readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { HISTORY } from '../../src/storage/history.ts';
import { retryUnsaved } from '../../src/storage/quota.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { SETTINGS } from '../../src/storage/settings.ts';
import { fixture, storageOfVersion1 } from '../support/fixtures.ts';
import { gameWith, savedGameOf } from '../support/games.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { CHALLENGE, drop, failWrites, Phone, WAYS_TO_FAIL } from '../support/phone.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openStore, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const text = fixture('backup-v1.json');
const backup = readBackup(text);
const NOTHING = {
  stored: [],
  refused: [],
  games: { added: 0, unlisted: 0 },
  unfinished: 0,
  replays: { added: 0, refused: 0 },
  heldSettings: {},
};

/** The first release's data, and a challenge played since. */
function wholeBackup() {
  const { service, store } = openTab(storageOfVersion1());
  service.start(CHALLENGE);
  lose(service);
  service.results.flush();
  return collectBackup(store);
}

it('moves everything to a new phone', () => {
  const exported = wholeBackup();
  const { store, storage } = openStore();
  expect(mergeBackup(store, readBackup(writeBackup(exported)))).toEqual({
    ...NOTHING,
    stored: ['records', 'settings', 'history', 'shelf', 'record-scores', 'rounds'],
    games: { added: 4, unlisted: 0 },
    unfinished: 1,
    replays: { added: 4, refused: 0 },
  });
  const imported = collectBackup(openStore(storage).store);
  expect(imported).toEqual({ ...exported, history: { ...exported.history, origin: imported.history.origin } });
  expect(imported.history.origin).not.toBe(exported.history.origin);
});

it('keeps the higher record of each pace, and changes nothing the second time', () => {
  const { store, storage } = openStore(storageWith({ records: { original: 5, calm: 99_000 } }));
  mergeBackup(store, backup);
  const once = new Map(storage.items);
  expect(mergeBackup(store, backup)).toEqual(NOTHING);
  expect([store.read(RECORDS), storage.items]).toEqual([{ original: 1690, calm: 99_000 }, once]);
});

it('takes damaged records from the games', () => {
  const { store } = openStore();
  mergeBackup(store, { ...backup, records: undefined });
  expect(store.read(RECORDS)).toEqual(backup.records);
});

it('counts games that are only in the totals', () => {
  const history = Array.from({ length: 800 }).reduce(
    (now, _, score) => withGame(now, savedGameOf(gameWith({ score }), { id: `g-${score}` })),
    { origin: 'old', totals: {}, games: [] },
  );
  expect(mergeBackup(openStore().store, { ...backup, history }).games).toEqual({ added: 800, unlisted: 300 });
});

it('holds back settings that the player chose, even a default, until they agree; and that can be undone', () => {
  const { store, storage, preferences } = openTab();
  mergeBackup(store, backup);
  preferences.change({ theme: 'soft', keys: { ...preferences.value.keys, mute: ['KeyK'] }, gestureHintSeen: true });
  const chosen = preferences.value;
  const settingsNow = () => openTab(storage).preferences.value;

  const { heldSettings } = mergeBackup(store, backup);
  expect([heldSettings, settingsNow()]).toEqual([{ theme: 'candy', keys: backup.settings.keys }, chosen]);
  const replaced = replaceSettings(store, heldSettings);
  expect(settingsNow()).toEqual({ ...chosen, ...heldSettings });
  replaceSettings(store, replaced);
  expect(settingsNow()).toEqual(chosen);
});

describe('what an import says is what storage holds', () => {
  /** Checks one import against a phone that has a game of its own, and gives what it said. */
  async function importWith(hinder) {
    const phone = new Phone();
    const { store, service, problems } = await phone.open();
    lose(service);
    const before = phone.data;
    const mend = hinder(phone.storage);
    const said = mergeBackup(store, backup);
    const writes = mend();
    retryUnsaved(store);

    const { data } = phone;
    const changed = Object.keys({ ...before, ...data }).filter(
      (key) => JSON.stringify(before[key]) !== JSON.stringify(data[key]),
    );
    const replays = changed.filter((key) => key.startsWith('replay:'));
    expect(changed.filter((key) => !replays.includes(key)).sort()).toEqual([...said.stored].sort());
    expect([...said.stored, ...said.refused].sort()).toEqual(['history', 'records', 'settings']);
    expect([replays.filter((key) => data[key]).length, replays.filter((key) => before[key]).length]).toEqual([
      said.replays.added,
      0,
    ]);
    expect([store.read(HISTORY).games.length, problems]).toEqual([1 + said.games.added, []]);

    mergeBackup(store, backup);
    expect(phone.data).toMatchObject({ records: backup.records, history: { games: { length: 3 } } });
    return { ...said, writes };
  }

  it.each(WAYS_TO_FAIL)('when %s write fails, for every N', async (_, failing) => {
    const { writes } = await importWith((storage) => failWrites(storage, () => false));
    expect(writes).toBe(10);
    for (let nth = 1; nth <= writes; nth++) await importWith((storage) => failWrites(storage, failing(nth)));
  });

  it('wherever the room runs out', async () => {
    const outcomes = new Set();
    for (let room = 0; room < 2000; room += 40) {
      const { refused, replays } = await importWith((storage) => {
        storage.quota = storage.used + 100_000 + room;
        return () => Object.assign(storage, { quota: Number.POSITIVE_INFINITY });
      });
      outcomes.add(refused.length > 0 ? 'parts' : replays.refused > 0 ? 'replays' : 'whole');
    }
    expect(outcomes).toEqual(new Set(['parts', 'replays', 'whole']));
  });
});

describe('the current game', () => {
  it.each([
    ['at once', (tab) => tab],
    ['after a reload', (tab) => openTab(tab.storage)],
  ])('celebrates passing an imported record, %s', (_, later) => {
    const tab = openTab();
    drop(tab.service, 1);
    tab.service.pause();
    tab.store.write(RECORDS, { original: 50, calm: 0 });
    tab.service.reloadStorage();
    const { service, events } = later(tab);
    drop(service, 3);
    expect([service.current.rival.score, events.filter((type) => type === 'record')]).toEqual([50, ['record']]);
  });

  it.each([
    ['if untouched, follows', () => {}, 'calm'],
    ['if played, ignores', (service) => service.command('left'), 'original'],
  ])('%s an imported pace', (_, act, pace) => {
    const { service, store } = openTab();
    act(service);
    service.pause();
    store.write(SETTINGS, { pace: 'calm' });
    service.reloadStorage();
    expect([service.phase, service.game.pace]).toEqual(['paused', pace]);
  });
});

it('survives 10,000 mutations: each is refused, or stores only what opens again', () => {
  const whole = writeBackup(wholeBackup());
  const outcomes = new Set();
  fc.assert(
    fc.property(anyJsonDamage, (damage) => {
      const damaged = readBackup(damage(whole));
      outcomes.add(typeof damaged === 'string' ? damaged : 'taken');
      if (typeof damaged === 'string') return true;
      const { store, storage } = openStore(storageWith({ game: 'left alone', records: { original: 3000, calm: 0 } }));
      mergeBackup(store, damaged);
      const later = openStore(storage);
      const { records } = collectBackup(later.store);
      return (
        later.problems.length === 0 && records.original >= 3000 && [...storage.items.values()].includes('left alone')
      );
    }),
    { numRuns: 10_000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['taken', 'cut', 'damaged', 'newer', 'foreign']));
});
