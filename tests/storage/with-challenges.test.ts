import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { collectBackup, mergeBackup } from '../../src/storage/backup.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { HISTORY, REPLAY } from '../../src/storage/history.ts';
import { MERGEABLE } from '../../src/storage/mergeable.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { RESTARTED, SAVED_GAME, WAITING } from '../../src/storage/saved-game.ts';
import { SETTINGS } from '../../src/storage/settings.ts';
import { fixture } from '../support/fixtures.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { Phone, settle } from '../support/phone.ts';
import { storageWith } from '../support/storage.ts';
import { openStore, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const envelopes = Object.entries(JSON.parse(fixture('storage-with-challenges.json')));
const stored = Object.fromEntries(envelopes.map(([key, envelope]) => [key, JSON.stringify(envelope)]));
const FORMATS = [
  RECORDS,
  SETTINGS,
  SAVED_GAME,
  WAITING,
  RESTARTED,
  HISTORY,
  REPLAY,
  ...MERGEABLE.flatMap(({ format, legacy }) => [format, ...(legacy?.formats ?? [])]),
];

const ROUND = { seed: 7, pace: 'original' };

/** A game against the fixture's challenger is now a game of that round. */
function inRound({ rival: { challenger, ...rival }, ...match }) {
  return { ...match, round: ROUND, rival: { ...rival, marks: [{ name: 'Capivara', score: 2810 }] } };
}

/** What a phone that lost nothing holds, once `challenges` and `attempts` have become rounds. */
async function migrated() {
  const phone = new Phone(storageWith(stored));
  await phone.open();
  await settle(0);
  return { ...phone.data, secrets: [expect.any(String)] };
}

it.each(envelopes.filter(([key]) => key !== 'saves'))('opens %s whole', (key, { data }) => {
  const { store, problems } = openStore(storageWith(stored));
  const [name, id] = key.split(':');
  const format = FORMATS.find((each) => each.name === name);
  const expected =
    name === 'game' ? inRound(data) : name === 'discarded' ? { ...data, match: inRound(data.match) } : data;
  expect({ data: store.read(format, id), problems }).toMatchObject({ data: expected, problems: [] });
});

it('recovers everything from the mirror alone', async () => {
  const phone = new Phone();
  const { saves, ...copied } = stored;
  phone.database.items = new Map(Object.entries({ ...copied, contents: fixture('copy-contents-v1.json') }));
  const { service } = await phone.open();
  const whole = await migrated();
  expect(phone.data).toEqual({ ...whole, game: inRound(whole.game) });
  expect(service.current).toMatchObject({
    game: { score: 36 },
    rival: { score: 2810, marks: [{ name: 'Capivara' }, { score: 198 }] },
  });
  service.leaveRound();
  expect(service.game.score).toBe(96);
});

it('imports a backup with challenges whole', () => {
  const { store, storage } = openStore();
  const { damage, ...backup } = readBackup(fixture('backup-with-challenges.json'));
  mergeBackup(store, backup);
  const [imported, original] = [storage, storageWith(stored)].map((each) => collectBackup(openStore(each).store));
  expect(imported).toEqual({
    ...original,
    unfinished: [],
    history: { ...original.history, origin: imported.history.origin },
  });
  expect(Object.keys(imported.mergeable)).toEqual(['record-scores', 'sent', 'rounds']);
  expect(damage).toEqual({ parts: [], games: 0, replays: 0, settings: 0 });
});

it('loses nothing to any damage of the save counter or of the mirror', async () => {
  const whole = await migrated();
  const copy = { ...stored, contents: fixture('copy-contents-v1.json') };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('saves', 'contents', 'game', 'history'), anyJsonDamage, async (key, damage) => {
      vi.clearAllTimers();
      const damaged = { ...copy, [key]: damage(copy[key]) };
      const phone = new Phone(storageWith({ ...stored, saves: damaged.saves }));
      phone.database.items = new Map(Object.entries(damaged));
      const { problems } = await phone.open();
      expect([phone.data, problems]).toEqual([whole, []]);
    }),
    { numRuns: 1000 },
  );
});
