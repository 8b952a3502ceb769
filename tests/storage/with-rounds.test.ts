// What a release with rounds, reviews and waiting games stored and exported.
import { expect, it } from 'vitest';
import { Backups } from '../../src/service/backups.ts';
import { fixture } from '../support/fixtures.ts';
import { Phone } from '../support/phone.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const { contents, ...texts } = JSON.parse(fixture('mirror-v2.json'));
const stored = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.parse(text).data]));

it('recovers every key from a mirror of version 2, and reads each', async () => {
  const phone = new Phone();
  phone.database.items = new Map(Object.entries({ ...texts, contents }));
  const { service, rounds, problems } = await phone.open();
  expect(phone.data).toEqual(stored);
  const read = [service.current.game, service.waiting, service.results.history, rounds.all, problems];
  expect(read).toMatchObject([stored.game.game, stored.shelf, stored.history, stored.rounds, []]);
});

it('gets every key back from the backup, with the current game among the waiting ones', async () => {
  const phone = new Phone();
  const { store, service, mirror } = await phone.open();
  const { damage, refused } = new Backups(store, service, mirror).import(fixture('backup-with-rounds.json'));
  const { game, shelf, history, ...others } = stored;
  const { origin, ...statistics } = history;
  expect(phone.data).toMatchObject({ ...others, shelf: [...shelf, game], history: statistics });
  expect([damage, refused]).toEqual([{ parts: [], games: 0, replays: 0, settings: 0 }, []]);
});
