import { describe, expect, it, vi } from 'vitest';
import { hasUnsentBest, linkOf, ownRowOf } from '../../src/model/table.ts';
import { encodeLink } from '../../src/replay/round-link.ts';
import { Rounds } from '../../src/service/rounds.ts';
import { collectBackup, mergeBackup } from '../../src/storage/backup.ts';
import { readBackup, writeBackup } from '../../src/storage/backup-file.ts';
import { REPLAY } from '../../src/storage/history.ts';
import { ROUNDS } from '../../src/storage/rounds.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { drawTable, idOf, KEY, linkCode, readLink, replayOf, rowOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';
import { lose, openTab, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const [ANA_198, CAPIVARA_2810] = JSON.parse(fixture('challenges-v1.json')).map(({ code }) => readLink(code));

/** A tab with its second script loaded. */
function openPhone(storage, nickname) {
  const tab = openTab(storage);
  if (nickname) tab.preferences.change({ nickname });
  const rounds = new Rounds(tab.store, tab.preferences, tab.service);
  return {
    ...tab,
    rounds,
    table: (key = KEY) => drawTable(rounds.view(key).table),
    async send(key = KEY) {
      rounds.addOwnGames(key);
      await rounds.saveOwnRun(key);
      const { round, table } = rounds.view(key);
      rounds.markSent(key);
      return readLink(encodeLink(linkOf(round, table)));
    },
    import(text) {
      const imported = mergeBackup(tab.store, readBackup(text));
      tab.service.reloadStorage();
      return imported;
    },
    export() {
      tab.service.results.flush();
      return writeBackup(collectBackup(tab.store));
    },
  };
}

/** With seed 1, dropping every piece where it spawns makes 198 points, and spreading the first four makes more. */
function playWell(service) {
  for (const side of ['left', 'right', 'left', 'right']) {
    for (let column = 0; column < 4; column++) service.command(side);
    service.command('hardDrop');
  }
  lose(service);
  return service.game.score;
}

/** A game that is in no round, and happens to get seed 1. */
function loseFreshGame(service) {
  crypto.getRandomValues.mockImplementationOnce((array) => array.fill(1));
  service.start();
  lose(service);
}

function storedIn(name) {
  const envelopes = Object.entries(JSON.parse(fixture(name)));
  return storageWith(Object.fromEntries(envelopes.map(([key, envelope]) => [key, JSON.stringify(envelope)])));
}

it('goes there and back: sent, tied, won, spoilt by a retry, and returned with the winning game', async () => {
  const [ana, bia] = [openPhone(undefined, 'Ana'), openPhone(undefined, 'Bia')];
  loseFreshGame(ana.service);
  const challenge = await ana.send();
  expect([ana.rounds.open([challenge]), bia.rounds.open([challenge])]).toMatchObject([
    [{ isOwn: true }],
    [{ isOwn: false, before: [] }],
  ]);

  bia.rounds.play(KEY);
  lose(bia.service);
  expect(bia.rounds.view(KEY).table.map(({ place }) => place)).toEqual([1, 1]);
  bia.service.restart();
  const best = playWell(bia.service);
  bia.service.restart();
  lose(bia.service);

  const reply = await bia.send();
  expect(reply).toMatchObject({ run: { score: best }, rows: [{ nickname: 'Bia', score: best, attempt: 2 }, {}] });
  ana.rounds.open([reply]);
  expect([ana.table(), bia.table()]).toEqual([`1 Bia ${best}, 2 Você 198`, `1 Você ${best}, 2 Ana 198`]);
});

it('gives a player another id in each round, and each player their own', async () => {
  const [ana, bia] = [openPhone(), openPhone()];
  const ids = [];
  for (const [phone, seed] of [
    [ana, 5],
    [ana, 6],
    [bia, 5],
    [ana, 5],
  ]) {
    phone.rounds.play({ ...KEY, seed });
    lose(phone.service);
    ids.push((await phone.send({ ...KEY, seed })).rows[0].id);
  }
  expect([new Set(ids).size, ids[3]]).toEqual([3, ids[0]]);
});

it("keeps the placements of the player's best once its replay has gone", async () => {
  const { service, store, rounds, send } = openPhone();
  rounds.play(KEY);
  const best = playWell(service);
  await vi.waitFor(() => expect(ownRowOf(rounds.view(KEY).table).run).toBeDefined());
  const { id } = service.current;
  service.results.flush();
  service.start();
  store.write(REPLAY, undefined, id);
  expect((await send()).run.score).toBe(best);
});

it('knows pieces that were played here but never sent, by their replay', () => {
  const { service, rounds, table } = openPhone();
  loseFreshGame(service);
  service.start();
  service.results.flush();
  rounds.open([readLink(linkCode(botGame({ pieces: 5 }), { nickname: 'Bia' }))]);
  expect(table()).toMatch(/^1 Bia \d+, 2 Você 198$/);
});

it("adds a row for a friend's replay, unless the round has that game", async () => {
  const { rounds, table } = openPhone();
  const [known, other] = [5, 8].map((pieces) => botGame({ pieces }));
  rounds.open([readLink(linkCode(known, { nickname: 'Bia' }))]);
  for (const match of [known, other, other]) await rounds.addFriendsGame(replayOf(match));
  expect(table()).toBe(`1 Alguém ${other.game.score}, 2 Bia ${known.game.score}`);
});

it('takes in the attempts that were played before the second script came, and knows the first play', () => {
  const { service, storage } = openTab();
  for (const deal of [{ ...KEY, seed: 9 }, KEY, KEY, undefined]) {
    service.start(deal);
    lose(service);
  }
  const { rounds, table } = openPhone(storage);
  expect([table(), rounds.view(KEY).round.attempts.length]).toEqual(['1 Você 198', 2]);
  expect(service.results.history.games.map(({ id }) => rounds.isFirstPlay(id))).toEqual([true, true, false, true]);
});

it('numbers attempts in the order begun, also one that undo brought back', () => {
  const { service, rounds } = openPhone();
  rounds.play(KEY);
  for (const step of ['restart', 'undoRestart']) {
    service.command('hardDrop');
    service[step]();
  }
  service.resume();
  lose(service);
  expect(ownRowOf(rounds.view(KEY).table)).toMatchObject({ score: 198, attempt: 1 });
  service.restart();
  const score = playWell(service);
  expect(ownRowOf(rounds.view(KEY).table)).toMatchObject({ score, attempt: 3 });
});

it('lists rounds by their latest news, whatever the clock says', () => {
  const { rounds } = openPhone();
  const open = (seed, score) => rounds.open([{ ...KEY, seed, rows: [rowOf(2, 'Bia', score)] }]);
  for (const seed of [5, 6, 7]) open(seed, 100);
  vi.setSystemTime(0);
  open(5, 200);
  open(6, 100);
  expect(rounds.all.map(({ seed }) => seed)).toEqual([5, 7, 6]);
});

it('loses nothing that two tabs learn', () => {
  const first = openPhone();
  const second = openPhone(first.storage);
  first.rounds.open([{ ...KEY, rows: [rowOf(2, 'Bia', 300)] }]);
  second.rounds.open([{ ...KEY, rows: [rowOf(3, 'Carla', 100)] }]);
  first.rounds.play(KEY);
  lose(first.service);
  second.rounds.open([{ ...KEY, rows: [rowOf(4, 'Davi', 50)] }]);
  expect([first.table(), second.table()]).toEqual(Array(2).fill('1 Bia 300, 2 Você 198, 3 Carla 100, 4 Davi 50'));
  expect(first.rounds.view(KEY).table).toEqual(second.rounds.view(KEY).table);
});

it('still marks a best as unsent when the share sheet was cancelled', () => {
  const { rounds, service } = openPhone();
  rounds.open([ANA_198]);
  rounds.play(KEY);
  lose(service);
  const isUnsent = () => hasUnsentBest(rounds.view(KEY).round, rounds.view(KEY).table);
  const undo = rounds.markSent(KEY);
  expect(isUnsent()).toBe(false);
  undo();
  expect(isUnsent()).toBe(true);
});

describe('in play', () => {
  const bia = botGame({ pieces: 5 });
  const others = [rowOf(3, 'Carla', 9000), rowOf(4, 'Davi', 40), rowOf(5, 'Edu', 100)];
  const link = readLink(linkCode(bia, { nickname: 'Bia', id: 2, others }));

  it('the gap follows the best game known, and a link or a hidden row changes the rival at once', async () => {
    const { rounds, service } = openPhone();
    const rivalBecomes = (expected) => vi.waitFor(() => expect(service.current.rival).toMatchObject(expected));
    rounds.open([link]);
    rounds.play(KEY);
    await rivalBecomes({ score: 9000, scores: { length: bia.game.pieces }, marks: [{}, { isFollowed: true }, {}, {}] });

    const longer = botGame({ pieces: 12 });
    rounds.open([readLink(linkCode(longer, { nickname: 'Edu', id: 5 }))]);
    rounds.setHidden(KEY, idOf(3), true);
    await rivalBecomes({ score: longer.game.score, scores: { length: longer.game.pieces } });
  });

  it('each player is passed once', () => {
    const { rounds, service } = openPhone();
    const passed = [];
    service.subscribe(({ playerPassed }) => playerPassed && passed.push(playerPassed.name));
    rounds.open([link]);
    rounds.play(KEY);
    lose(service);
    expect(passed).toEqual(['Davi', 'Edu']);
  });

  it('an attempt is never its own rival, although a pause puts it on the table', async () => {
    const { rounds, service, table } = openPhone();
    rounds.open([{ ...KEY, rows: [rowOf(2, 'Bia', 10)] }]);
    rounds.play(KEY);
    service.command('hardDrop');
    service.pause();
    await vi.advanceTimersByTimeAsync(10);
    expect([table(), service.current.rival.marks]).toEqual(['1 Você 36, 2 Bia 10', [{ name: 'Bia', score: 10 }]]);
  });
});

describe('a backup', () => {
  it("moves the player's row to a new phone, which then sends it under the same id", async () => {
    const old = openPhone(undefined, 'Ana');
    loseFreshGame(old.service);
    const first = await old.send();
    const fresh = openPhone();
    fresh.rounds.open([first]);
    expect(fresh.table()).toBe('1 Ana 198');

    fresh.import(old.export());
    expect([fresh.table(), fresh.rounds.open([first])[0].isOwn]).toEqual(['1 Você 198', true]);
    fresh.rounds.play(KEY);
    const score = playWell(fresh.service);
    expect((await fresh.send()).rows).toMatchObject([{ id: first.rows[0].id, score, attempt: 2 }]);
  });

  it("with 500 older attempts and links removes nothing of the device's, and twice equals once", () => {
    const phone = openPhone(storageWith({ sent: [ANA_198.checksum] }));
    phone.rounds.open([CAPIVARA_2810]);
    phone.rounds.play(CAPIVARA_2810);
    lose(phone.service);
    const before = phone.rounds.view(CAPIVARA_2810).table;

    const backup = JSON.parse(fixture('backup-with-challenges.json'));
    const old = Array.from({ length: 500 }, (_, at) => at + 100);
    backup.data.attempts.data = old.map((seed) => ({ id: `0a-${seed}`, seed, pace: 'calm', score: 5, over: true }));
    backup.data.sent.data = old.map(idOf);
    phone.import(JSON.stringify(backup));
    const once = phone.rounds.all;
    wait(1000);
    phone.import(JSON.stringify(backup));

    expect([once.length, phone.rounds.all]).toEqual([501, once]);
    expect(phone.rounds.view(CAPIVARA_2810).table).toMatchObject(before.map(({ id, score }) => ({ id, score })));
    expect(phone.rounds.open([ANA_198])[0].isOwn).toBe(true);
  });

  it("shows a format 1 link that was opened before it to be the player's own", () => {
    const phone = openPhone();
    phone.rounds.open([ANA_198]);
    phone.import(openPhone(storageWith({ sent: [ANA_198.checksum] })).export());
    expect(phone.table()).toBe('1 Você 198');
  });
});

it('opens the first format of rounds whole, and makes the same id from its secret', async () => {
  const { rounds, table, problems, store, send } = openPhone(storedIn('storage-rounds-v1.json'));
  expect([rounds.all, problems]).toEqual([JSON.parse(fixture('storage-rounds-v1.json')).rounds.data, []]);
  expect([table(), rounds.view(KEY).hidden.length]).toEqual(['1 Bia 310, 2 Você 198, 2 Ana 198', 1]);

  const [{ sentAs, ...round }, ...others] = rounds.all;
  store.write(ROUNDS, [round, ...others]);
  expect((await send()).rows[0]).toMatchObject({ id: sentAs, nickname: 'João 🇧🇷', revision: 1 });
});

describe('what was stored before there were rounds', () => {
  it('opens in the middle of a challenge, with its attempt, its rival and the waiting game', () => {
    const { service, rounds, table, problems, storage } = openPhone(storedIn('storage-challenges-v1.json'));
    expect(service.current).toMatchObject({
      scores: [36],
      round: KEY,
      rival: { score: 198, scores: { length: 11 }, marks: [{ name: 'Ana', score: 198 }] },
    });
    expect(service.waiting[0].scores).toEqual([36, 68]);
    expect([table(), rounds.open([CAPIVARA_2810])[0].isOwn]).toEqual(['1 Ana 198, 2 Você 36', true]);
    expect(['challenges', 'attempts'].map((key) => storage.getItem(`blocos-de-bolso:${key}`))).toEqual([null, null]);
    service.start();
    expect([service.current.rival, problems]).toEqual([{ score: 68, scores: [36, 68] }, []]);
  });

  it.each([
    ['storage', () => openPhone(storedIn('storage-with-challenges.json'))],
    ['a backup', (phone = openPhone()) => phone.import(fixture('backup-with-challenges.json')) && phone],
  ])('keeps every attempt and both games, from %s', async (_, open) => {
    const { rounds, table } = open();
    await rounds.saveOwnRun(CAPIVARA_2810);
    const view = rounds.view(CAPIVARA_2810);
    expect(table(CAPIVARA_2810)).toBe('1 Capivara 2810, 2 Você 198');
    expect(view.round.attempts.map(({ score, over }) => [score, over])).toEqual([
      [198, true],
      [70, false],
      [36, false],
    ]);
    expect(view.table.map(({ run }) => run.score)).toEqual([2810, 198]);
    expect(rounds.open([CAPIVARA_2810])[0].before).toHaveLength(rounds.view(CAPIVARA_2810).table.length);
  });

  it('asks for an answer only where it cannot have been sent: no link ever was, or the best is new', () => {
    const isUnsent = ({ rounds }) => hasUnsentBest(rounds.view(KEY).round, rounds.view(KEY).table);
    const challenge = {
      code: ANA_198.code,
      openedAt: 5,
      ...KEY,
      score: 198,
      nickname: 'Ana',
      attempt: 1,
      isOwn: false,
    };
    const duel = { challenges: [challenge], attempts: [{ id: 'a', ...KEY, score: 50, over: true }] };
    expect(isUnsent(openPhone(storageWith(duel)))).toBe(true);

    const phone = openPhone(storageWith({ ...duel, sent: [idOf(9)] }));
    expect(isUnsent(phone)).toBe(false);
    phone.rounds.play(KEY);
    lose(phone.service);
    expect(isUnsent(phone)).toBe(true);
  });

  it("keeps the score of the player's own challenge, whose attempt had fallen off the list", () => {
    const challenge = { code: ANA_198.code, openedAt: 5, ...KEY, score: 198, nickname: 'Ana', attempt: 1, isOwn: true };
    const attempts = [{ id: 'a', ...KEY, score: 50, over: true }];
    expect(openPhone(storageWith({ challenges: [challenge], attempts })).table()).toBe('1 Você 198');
  });
});
