// An import only adds.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { KEPT_GAMES, withSummary } from '../../src/model/history.ts';
import { Backups } from '../../src/service/backups.ts';
import { HISTORY } from '../../src/storage/history.ts';
import { SENT } from '../../src/storage/rounds.ts';
import { fixture } from '../support/fixtures.ts';
import { CHALLENGE, drop, Phone, settle } from '../support/phone.ts';
import { KEY, rowOf } from '../support/rounds.ts';
import { lose, useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

async function device(storage) {
  const phone = new Phone(storage);
  phone.database.isBroken = true;
  const tab = await phone.open();
  return Object.assign(phone, tab, { backups: new Backups(tab.store, tab.service, tab.mirror) });
}

/** Players export and import from “Ajustes”, so the game is paused. */
function transfer(from, to) {
  from.service.pause();
  to.service.pause();
  return to.backups.import(from.backups.export());
}

function finish({ service }, games = 1) {
  for (let game = 0; game < games; game++) {
    service.resume();
    lose(service);
    wait(1000);
    service.start();
  }
}

/** Fills the history with games that have no replay. */
function playLong({ store, service }, score) {
  const history = Array.from({ length: KEPT_GAMES }).reduce((now, _, at) => {
    const game = { id: `${Date.now()}-${at}`, endedAt: Date.now(), pace: 'original', score, duration: 1 };
    return withSummary(now, { ...game, lines: 0, pieces: 1, fourLineClears: 0 });
  }, service.results.history);
  store.write(HISTORY, history);
  wait(1);
}

const openGames = ({ service }) => [service.current, ...service.waiting];

it('gives up no replay when storage is full', async () => {
  const [ours, theirs] = [await device(), await device()];
  finish(ours, 3);
  finish(theirs, 3);
  ours.service.pause();
  const before = ours.data;
  ours.storage.quota = ours.storage.used;
  expect(transfer(theirs, ours)).toMatchObject({ refused: expect.arrayContaining(['history']), games: { added: 0 } });
  expect(ours.data).toMatchObject({ history: before.history, ...replaysIn(before) });
});

it('keeps the replays of games that better and later ones push out of the lists', async () => {
  const [ours, theirs] = [await device(), await device()];
  finish(ours, 3);
  finish(theirs, 30);
  const before = replaysIn(ours.data);
  transfer(theirs, ours);
  expect([Object.keys(before).length, ours.data]).toMatchObject([3, before]);
});

it('counts 7 games after two on each of two devices that began with the same three', async () => {
  const first = await device();
  finish(first, 3);
  const second = await device(first.storage.clone());
  finish(first, 2);
  finish(second, 2);
  expect(transfer(second, first).games).toEqual({ added: 2, unlisted: 0 });
  expect([first.service.results.history.games.length, first.service.results.totals.games]).toEqual([7, 7]);
});

it("keeps a challenge's result, and knows the player's own links, beside 500 older attempts", async () => {
  const ours = await device();
  ours.store.write(SENT, ['0000abcd']);
  ours.service.start(CHALLENGE);
  finish(ours);
  const before = ours.rounds.view(CHALLENGE).table;
  const old = JSON.parse(fixture('backup-with-challenges.json'));
  const many = (make) => Array.from({ length: 500 }, (_, at) => make(at));
  old.data.attempts.data = many((at) => ({
    id: `0a0000000-${at}`,
    seed: 1000 + at,
    pace: 'calm',
    score: 1,
    over: true,
  }));
  old.data.sent.data = many((at) => rowOf(at).id);
  ours.service.pause();
  expect(ours.backups.import(JSON.stringify(old)).stored).toContain('rounds');
  const after = ours.rounds.view(CHALLENGE).table;
  expect([after, ours.data.sent[0]]).toMatchObject([[{ score: before[0].score, attempt: 1 }], '0000abcd']);
});

it('brings the review of a game that the device has without one', async () => {
  const first = await device();
  finish(first);
  const second = await device(first.storage.clone());
  const review = { accuracy: 80, pieces: 9, causes: {} };
  second.service.results.annotate(second.service.results.history.games[0].id, { review });
  transfer(second, first);
  expect(first.service.results.history.games).toMatchObject([{ review }]);
});

describe('an unfinished game', () => {
  async function moved() {
    const [browser, app] = [await device(), await device()];
    drop(browser.service, 3);
    expect(transfer(browser, app).unfinished).toBe(1);
    app.service.switchTo(browser.service.current.id);
    return { browser, app };
  }

  it('goes on where it was, on the other device', async () => {
    const { browser, app } = await moved();
    expect(app.service.current).toMatchObject({ game: browser.service.game, log: browser.service.current.log });
  });

  it('comes back further on', async () => {
    const { browser, app } = await moved();
    drop(app.service, 2);
    transfer(app, browser);
    expect(openGames(browser)).toMatchObject([{ game: { pieces: 5 } }]);
  });

  it('stays as it is if it went on differently here', async () => {
    const { browser, app } = await moved();
    drop(app.service, 3);
    browser.service.resume();
    browser.service.command('left');
    drop(browser.service, 1);
    transfer(app, browser);
    expect(openGames(browser)).toMatchObject([{ game: { pieces: 4 } }]);
  });

  it('can still be finished and counted here after it was finished there', async () => {
    const { browser, app } = await moved();
    finish(app);
    transfer(app, browser);
    expect(browser.service.game.pieces).toBe(3);
    finish(browser);
    expect(browser.service.results.totals.games).toBe(2);
  });

  it('that both devices finish is two games on each, with their own replays', async () => {
    const { browser, app } = await moved();
    app.service.resume();
    app.service.command('left');
    finish(app);
    finish(browser);
    for (const [from, to] of [
      [app, browser],
      [browser, app],
      [app, browser],
    ])
      transfer(from, to);
    const [ours, theirs] = [browser, app].map(({ service: { results } }) =>
      results.history.games.map(({ id, score }) => [score, results.replayCode(id)]),
    );
    expect([ours, new Set(ours.map(([, code]) => code)).size, browser.service.results.totals.games]).toEqual([
      theirs,
      2,
      2,
    ]);
  });
});

describe('after “Restaurar padrões”', () => {
  it('the nickname is still there, and a backup brings its settings without asking', async () => {
    const [ours, theirs] = [await device(), await device()];
    ours.preferences.change({ nickname: 'Ana', theme: 'voxel', gestureHintSeen: true });
    theirs.preferences.change({ theme: 'candy' });
    ours.preferences.reset();
    expect(ours.preferences.value).toMatchObject({ nickname: 'Ana', theme: 'soft', gestureHintSeen: true });
    expect(transfer(theirs, ours).heldSettings).toEqual({});
    expect(ours.preferences.value).toMatchObject({ nickname: 'Ana', theme: 'candy' });
  });

  it('undoing brings back every choice, and no setting of a later version ever went', async () => {
    const { preferences, storage } = await device();
    preferences.change({ theme: 'voxel', weather: 'rain' });
    const before = new Map(storage.items);
    const undo = preferences.reset();
    expect(new Phone(storage).data.settings).toEqual({ weather: 'rain' });
    undo();
    expect([preferences.value.theme, new Phone(storage).data]).toEqual(['voxel', new Phone({ items: before }).data]);
  });
});

function replaysIn(data) {
  return Object.fromEntries(Object.entries(data).filter(([key]) => key.startsWith('replay:')));
}

/** All that a player has on a device. */
function belongings(phone) {
  const { service, data } = phone;
  const { records, totals, history } = service.results;
  return { data, records, totals, games: history.games, open: openGames(phone) };
}

function expectNothingWorse(before, after) {
  for (const pace of ['original', 'calm']) {
    expect(after.records[pace]).toBeGreaterThanOrEqual(before.records[pace]);
    expect(after.data['record-scores']?.[pace]?.score ?? 0).toBeGreaterThanOrEqual(
      before.data['record-scores']?.[pace]?.score ?? 0,
    );
    expect(after.data['unfinished-records']?.[pace]?.game.score ?? 0).toBeGreaterThanOrEqual(
      before.data['unfinished-records']?.[pace]?.game.score ?? 0,
    );
  }
  for (const [name, total] of Object.entries(before.totals)) expect(after.totals[name]).toBeGreaterThanOrEqual(total);
  expect(after.data.settings ?? {}).toMatchObject(before.data.settings ?? {});

  // The cap on the list drops only games older than all of the latest 500.
  const listed = new Map(after.games.map((game) => [game.id, game]));
  for (const game of before.games) {
    const replay = before.data[`replay:${game.id}`];
    if (!listed.has(game.id)) expect(game.endedAt).toBeLessThanOrEqual(after.games.at(-KEPT_GAMES).endedAt);
    else expect([listed.get(game.id), replay && after.data[`replay:${game.id}`]]).toMatchObject([game, replay]);
  }

  for (const name of ['secrets', 'sent']) {
    const ours = before.data[name] ?? [];
    expect((after.data[name] ?? []).slice(0, ours.length)).toEqual(ours);
  }
  for (const { seed, players, attempts, sentAs } of before.data.rounds ?? []) {
    const round = after.data.rounds.find((each) => each.seed === seed);
    const isNoWorse = (list) => (own) =>
      list.some(({ id, score, hidden }) => id === own.id && score >= own.score && hidden === own.hidden);
    expect([players.every(isNoWorse(round.players)), attempts.every(isNoWorse(round.attempts))]).toEqual([true, true]);
    if (sentAs) expect(round.sentAs).toBe(sentAs);
  }

  for (const { log, game } of before.open.filter(({ game }) => game.score > 0)) {
    const isKept = (match) =>
      match.log.seed === log.seed && match.log.text.startsWith(log.text) && match.game.score >= game.score;
    expect(after.open.some(isKept)).toBe(true);
  }
}

it('loses nothing and makes nothing worse, and twice is the same as once, whatever two devices have done', async () => {
  const acts = {
    drop: ({ service }) => [drop(service, 1), service.game.over && service.start()],
    finish: (phone) => finish(phone),
    accept: ({ service }) => [service.start(CHALLENGE), drop(service, 1)],
    resume: ({ service }) => service.switchTo(service.waiting[0]?.id),
    restart: ({ service }) => service.restart(),
    playLong: (phone, number) => playLong(phone, number),
    hear: ({ rounds }, number) => rounds.open([{ ...KEY, rows: [rowOf(1 + (number % 3), 'Ana', number)] }]),
    hide: ({ rounds }) => rounds.setHidden(KEY, rowOf(1).id, true),
    answer: ({ rounds, service }) => [rounds.play(KEY), drop(service, 2), service.pause(), rounds.markSent(KEY)],
    review: ({ service: { results } }, number) =>
      results.annotate(results.history.games.at(-1)?.id, { review: { accuracy: number % 100, pieces: 9, causes: {} } }),
    choose: ({ preferences }, number) => preferences.change({ musicVolume: number % 100, nickname: `J${number}` }),
  };
  const anyAct = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...Object.keys(acts).filter((name) => name !== 'playLong')) },
    { weight: 6, arbitrary: fc.constantFrom('import', 'import', 'importWhenFull', 'clone') },
    { weight: 1, arbitrary: fc.constant('playLong') },
  );
  const anyStep = fc.tuple(fc.nat(1), anyAct, fc.nat(2000));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 8, maxLength: 16 }), async (steps) => {
      vi.clearAllTimers();
      const devices = [await device(), await device()];
      for (const [side, act, number] of [...steps, [0, 'import']]) {
        const [ours, theirs] = [devices[side], devices[1 - side]];
        if (act === 'clone') devices[side] = await device(theirs.storage.clone());
        else if (act in acts) acts[act](ours, number);
        else {
          const before = belongings(ours);
          if (act === 'importWhenFull') ours.storage.quota = ours.storage.used + 99_500 + number;
          const { refused, games, unfinished } = transfer(theirs, ours);
          await settle(0);
          const once = belongings(ours);
          expectNothingWorse(before, once);
          transfer(theirs, ours);
          expect(ours.data).toEqual(once.data);
          ours.storage.quota = Number.POSITIVE_INFINITY;
          const happened = { refused: refused.length, added: games.added, unlisted: games.unlisted, unfinished };
          for (const [name, count] of Object.entries(happened)) if (count > 0) outcomes.add(name);
        }
        devices[side].service.pause();
        await settle(0);
      }
    }),
    { numRuns: 40 },
  );
  expect([...outcomes].sort()).toEqual(['added', 'refused', 'unfinished', 'unlisted']);
});
