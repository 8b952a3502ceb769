import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { fits } from '../../src/engine/board.ts';
import { DEFAULT_KEYS } from '../../src/model/bindings.ts';
import { DEFAULT_SETTINGS, RANGES, settingsOf } from '../../src/model/settings.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { HISTORY, REPLAY } from '../../src/storage/history.ts';
import { RECORDS } from '../../src/storage/records.ts';
import { FINISHED, RESTARTED, SAVED_GAME, WAITING } from '../../src/storage/saved-game.ts';
import { integer } from '../../src/storage/schema.ts';
import { SETTINGS } from '../../src/storage/settings.ts';
import { storageOfVersion1, storedByVersion1 } from '../support/fixtures.ts';
import { gameWith, play, savedGameOf } from '../support/games.ts';
import { anyJsonDamage } from '../support/mutations.ts';
import { PREFIX, storageWith } from '../support/storage.ts';
import { lose, openStore, openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const FORMATS = Object.fromEntries(
  [RECORDS, SETTINGS, SAVED_GAME, RESTARTED, FINISHED, HISTORY, REPLAY].map((each) => [each.name, each]),
);
const readKey = (store, key) => store.read(FORMATS[key.split(':')[0]], key.split(':')[1]);
const textsUnder = ({ items }, prefix) =>
  [...items].flatMap(([key, text]) => (key.startsWith(PREFIX + prefix) ? text : []));

describe('format version 1', () => {
  it.each(Object.entries(storedByVersion1()))('opens %s whole', (key, text) => {
    const { store, problems } = openStore(storageOfVersion1());
    expect({ data: readKey(store, key) }).toMatchObject({ data: JSON.parse(text).data });
    expect(problems).toEqual([]);
  });

  it('resumes its game, whose log still leads to the result', () => {
    const { service } = openTab(storageOfVersion1());
    expect(service).toMatchObject({ phase: 'paused', record: 1690, game: { score: 508 } });
    service.resume();
    lose(service);
    expect(Timeline.ofFinished(service.current).result).toEqual(service.game);
  });
});

describe('versions', () => {
  const format = {
    name: 'sample',
    migrations: [(score) => ({ score }), ({ score }) => ({ scores: [score] })],
    schema: v.object({ scores: v.array(integer()) }),
  };

  it.each(['{"version":1,"data":7}', '{"version":2,"data":{"score":7}}', '{"version":3,"data":{"scores":[7]}}'])(
    'brings %s up to date, step by step',
    (text) => expect(openStore(storageWith({ sample: text })).store.read(format)).toEqual({ scores: [7] }),
  );

  it('never overwrites a newer one, even if it arrives later, and plays from memory', () => {
    const { service, storage, problems } = openTab();
    const newer = '{"version":2,"data":"?"}';
    for (const key of ['game', 'records']) storage.setItem(PREFIX + key, newer);
    lose(service);
    expect([textsUnder(storage, 'game'), textsUnder(storage, 'records')]).toEqual([[newer], [newer]]);
    expect(problems.map(({ fault }) => fault)).toEqual(['newer', 'newer']);
    expect(service.record).toBe(service.game.score);
  });
});

describe('a damaged game', () => {
  const sealed = (game) => JSON.stringify({ version: 1, data: savedGameOf(game) });

  it.each([
    ['cut JSON', sealed(gameWith()).slice(0, 90)],
    ['null', 'null'],
    ['a short board', sealed(gameWith({ board: ['..........'] }))],
    ['a narrow row', sealed(gameWith({ stack: 'OO' }))],
    ['a full row', sealed(gameWith({ stack: 'OOOOOOOOOO' }))],
    ['a piece inside the stack', sealed(gameWith({ stack: '....O.....', at: { row: 18 } }))],
    ['a negative score', sealed(gameWith({ score: -1 }))],
    ['a piece twice in the bag', sealed(gameWith({ dealer: { random: 1, next: 'I', bag: ['I'] } }))],
    ['a deadline in the past', sealed(gameWith({ time: 9000 }))],
    ['a deadline that never comes', sealed(gameWith({ deadline: 1e12 }))],
  ])('with %s is set aside and reported, and the record stays', (_, game) => {
    const { service, storage, problems } = openTab(storageWith({ game, records: { original: 900, calm: 0 } }));
    expect(service).toMatchObject({ phase: 'playing', record: 900 });
    expect([textsUnder(storage, 'game'), textsUnder(storage, 'damaged:game')]).toEqual([[], [game]]);
    expect(problems).toEqual([{ fault: 'damaged', name: 'game' }]);
  });

  it('stays where it is, with the player told, until there is room to set it aside', () => {
    const game = '{'.repeat(5000);
    const { service, storage, problems } = openTab(Object.assign(storageWith({ game }), { quota: 6000 }));
    service.command('hardDrop');
    expect([textsUnder(storage, 'game'), problems.map(({ fault }) => fault)]).toEqual([[game], ['damaged', 'unsaved']]);

    storage.quota = Number.POSITIVE_INFINITY;
    service.command('hardDrop');
    expect([textsUnder(storage, 'damaged'), openTab(storage).service.game]).toEqual([[game], service.game]);
  });

  it('in the waiting list costs no other game, and alone is reported', () => {
    const [valid, damaged] = [savedGameOf(gameWith({ score: 5 })), savedGameOf(gameWith({ score: -1 }))];
    expect(openStore(storageWith({ shelf: [damaged, valid] })).store.read(WAITING)).toMatchObject([valid]);
    const { store, problems } = openStore(storageWith({ shelf: [damaged] }));
    expect([store.read(WAITING), problems]).toEqual([undefined, [{ fault: 'damaged', name: 'shelf' }]]);
  });

  it('goes on, unrecorded, if only its log is damaged', () => {
    const { service } = openTab(storageWith({ game: savedGameOf(gameWith({ score: 5 }), { log: { seed: 'x' } }) }));
    expect(service.current).toMatchObject({ game: { score: 5 }, log: undefined });
  });
});

it('replaces a bad setting with its default and keeps the others', () => {
  const keys = { ...DEFAULT_KEYS, left: ['Escape'] };
  const settings = { repeatDelay: 401, repeatInterval: 10, theme: 'neon', ghost: false, keys, pads: 3 };
  expect(openTab(storageWith({ settings })).preferences.value).toEqual({
    ...DEFAULT_SETTINGS,
    repeatInterval: 10,
    ghost: false,
  });
});

describe('when storage fails', () => {
  it.each([
    [
      'refused',
      () => {
        throw new DOMException('No', 'SecurityError');
      },
    ],
    ['full', Object.assign(storageWith(), { quota: 0 })],
  ])('being %s, the game, record and history live in memory', (_, storage) => {
    const { service, store, problems } = openTab(storage);
    lose(service);
    const { score } = service.game;
    service.restart();
    service.results.flush();
    service.results.flush();
    expect([service.record, store.read(HISTORY).games.map((game) => game.score)]).toEqual([score, [score]]);
    expect(new Set(problems.map(({ fault }) => fault))).toEqual(new Set(['unsaved']));
  });

  it('stores the record once room returns, and does not bring back a game that has finished', () => {
    const { service, storage } = openTab();
    service.command('hardDrop');
    const { setItem } = storage;
    storage.setItem = () => decodeURI('%');
    lose(service);
    expect(openTab(storage).service.game.pieces).toBe(0);
    storage.setItem = setItem;
    service.restart();
    expect(openTab(storage).service.record).toBe(service.record);
  });

  it('does not go back to the earlier moment that another tab picked up', () => {
    const { service, storage } = openTab();
    service.command('hardDrop');
    storage.quota = storage.used;
    for (let piece = 0; piece < 3; piece++) service.command('hardDrop');
    storage.quota = Number.POSITIVE_INFINITY;
    wait(10);
    openTab(storage).service.resume();
    service.refresh();
    expect(service.game.pieces).toBe(4);
  });
});

it('survives 10,000 mutations of what is stored, with no impossible state and no harm to other keys', () => {
  const stored = storedByVersion1();
  // A launch records the fixture's finished game and migrates its records. The runs start from after that.
  const launched = openTab(storageWith(stored));
  launched.service.results.flush();
  const settled = Object.fromEntries(
    [...launched.storage.items].map(([key, text]) => [key.slice(PREFIX.length), text]),
  );
  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
  const isSound = {
    records: (records) => Object.values(records).every(isCount),
    settings: (stored, settings = settingsOf(stored)) =>
      Object.entries(RANGES).every(([name, [min, max]]) => settings[name] >= min && settings[name] <= max),
    game: ({ game }) => isCount(game.score) && fits(game.board, game.piece) !== game.over && play(game, 1e6).over,
    discarded: ({ match }) => isSound.game(match),
    finished: (match) => isSound.game(match) && Timeline.ofFinished(match)?.result.over !== false,
    history: ({ games }) => games.every(({ score, endedAt }) => isCount(score) && new Date(endedAt).toISOString()),
    replay: (code) => [1690, 1062].includes(Timeline.read(code).result.score),
  };
  const faults = [];
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(stored)), anyJsonDamage, (key, damage) => {
      vi.clearAllTimers();
      const storage = storageWith({ ...settled, [key]: damage(stored[key]) });
      const mayChange = key.startsWith('finished') ? [key, 'history', 'records'] : [key];
      storage.setItem('another-site', 'its own');
      const { store, problems } = openTab(storage);
      const value = readKey(store, key);
      faults.push(problems[0]?.fault);
      return (
        (value === undefined ? problems.length === 1 : isSound[key.split(':')[0]](value)) &&
        Object.keys(settled).every(
          (other) => mayChange.includes(other) || storage.getItem(PREFIX + other) === settled[other],
        ) &&
        storage.getItem('another-site') === 'its own'
      );
    }),
    { numRuns: 10_000 },
  );
  expect(new Set(faults)).toEqual(new Set([undefined, 'damaged', 'newer']));
});
