import { describe, expect, it, vi } from 'vitest';
import { ownRowOf } from '../../src/model/season/leaderboard.ts';
import { isOn } from '../../src/model/season/player.ts';
import { hasUnsent, roundOf } from '../../src/model/season/view.ts';
import { keyOfRound } from '../../src/replay/round-key.ts';
import { botGame } from '../support/bot.ts';
import { openPhone } from '../support/round-phone.ts';
import { idOf, KEY, linkCode, linkOfScores, linkWith, readLink, replayOf, rowOf } from '../support/rounds.ts';
import { lose, openTab, useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const SECOND = keyOfRound(KEY, 2);
const seedsOf = ({ rounds }) => rounds.all.map(({ seed }) => seed);

it('goes there and back: sent, tied, won, spoilt by a retry, and returned with the winning game', async () => {
  const [ana, bia] = [openPhone('Ana'), openPhone('Bia')];
  ana.loseFreshGame();
  bia.open(await ana.send());
  bia.play();
  expect(bia.rounds.round(KEY).leaderboard.map(({ place }) => place)).toEqual([1, 1]);
  const best = bia.play(4);
  bia.play();

  const reply = await bia.send();
  expect(reply).toMatchObject({ placements: { score: best }, rows: [{ results: [{ score: best, attempt: 2 }] }, {}] });
  ana.open(reply);
  expect([ana.table(), bia.table()]).toEqual([`1 Bia ${best}, 2 Você 198`, `1 Você ${best}, 2 Ana 198`]);
});

it('gives a player one id for a whole season, another in each season, and each player their own', async () => {
  const [ana, bia] = [openPhone('Ana'), openPhone('Bia')];
  ana.open(linkOfScores({ Davi: [5, 5] }));
  const ids = [];
  for (const [phone, key] of [
    [ana, KEY],
    [ana, { ...KEY, seed: 6 }],
    [bia, KEY],
    [ana, SECOND],
  ]) {
    phone.play(0, key);
    ids.push((await phone.send(key)).rows[0].id);
  }
  expect([new Set(ids).size, ids[3]]).toEqual([3, ids[0]]);
});

it('knows pieces that were played here but never sent', () => {
  const phone = openPhone();
  phone.loseFreshGame();
  phone.open(readLink(linkCode(botGame({ pieces: 5 }), { nickname: 'Bia' })));
  expect(phone.table()).toMatch(/^1 Bia \d+, 2 Você 198$/);
});

it('has the attempts that were played before the second script came, and knows the first play', () => {
  const { service, storage } = openTab();
  for (const deal of [{ ...KEY, seed: 9 }, KEY, KEY, undefined]) {
    service.start(deal);
    lose(service);
  }
  const phone = openPhone('', storage);
  expect([phone.table(), phone.rounds.round(KEY).attempts.length, seedsOf(phone)]).toEqual(['1 Você 198', 2, [1, 9]]);
  expect(phone.history.games.map(({ id }) => phone.rounds.isFirstPlay(id))).toEqual([true, true, false, true]);
});

it('has an attempt that a crash cut short', () => {
  const { service, storage } = openTab();
  service.start(KEY);
  service.command('hardDrop');
  expect(openPhone('', storage).table()).toBe('1 Você 36');
});

it('numbers attempts in the order begun, also one that undo brought back', () => {
  const { service, rounds, play } = openPhone();
  rounds.play(KEY);
  for (const step of ['restart', 'undoRestart']) {
    service.command('hardDrop');
    service[step]();
  }
  service.resume();
  lose(service);
  expect(ownRowOf(rounds.round(KEY).leaderboard)).toMatchObject({ score: 198, attempt: 1 });
  const score = play(4);
  expect(ownRowOf(rounds.round(KEY).leaderboard)).toMatchObject({ score, attempt: 3 });
});

describe('the list', () => {
  const open = (phone, seed, score) => phone.open({ ...linkOfScores({ Bia: score }), seed });

  it('has the latest news first, with its true date, after a clock that was ten years ahead', () => {
    const phone = openPhone();
    const now = Date.now();
    vi.setSystemTime(now + 10 * 365 * 86_400_000);
    for (const seed of [5, 6, 7]) open(phone, seed, 100);
    vi.setSystemTime(now);
    open(phone, 5, 200);
    open(phone, 6, 100);
    phone.play(0, { ...KEY, seed: 8 });
    expect(seedsOf(phone)).toEqual([8, 5, 7, 6]);
    expect(phone.rounds.all.slice(0, 2).map(({ updatedAt }) => updatedAt)).toEqual([now, now]);
  });

  it("has a later round's attempts under their season", () => {
    const phone = openPhone();
    phone.open(linkOfScores({ Bia: [5, 5] }));
    const score = phone.play(0, SECOND);
    expect([seedsOf(phone), phone.table(SECOND), phone.table()]).toEqual([[1], `1 Você ${score}, 2 Bia 5`, '1 Bia 5']);
  });

  it('has no round that was never sent, nor one that was started and not played', () => {
    const phone = openPhone('Ana');
    phone.loseFreshGame();
    const undo = phone.rounds.markSent(phone.rounds.season(KEY));
    expect(seedsOf(phone)).toEqual([1]);
    undo();
    phone.rounds.startSeason({ ...KEY, seed: 9 });
    expect(seedsOf(phone)).toEqual([]);
  });

  it('takes a chat of 300 seasons with one write each, and none when it is pasted again', () => {
    const phone = openPhone();
    const links = [100, 200].flatMap((Bia) =>
      Array.from({ length: 300 }, (_, seed) => ({ ...linkOfScores({ Bia }), seed })),
    );
    const write = vi.spyOn(phone.storage, 'setItem');
    phone.open(...links);
    phone.open(...links);
    expect([phone.rounds.all.length, write.mock.calls.length]).toEqual([300, 300]);
  });
});

it('writes nothing while it is only read', async () => {
  const phone = openPhone();
  phone.open(linkOfScores({ Bia: 5 }));
  phone.play();
  await phone.rounds.games.ownPlacements(phone.rounds.round(KEY));
  const write = vi.spyOn(phone.storage, 'setItem');
  const { rounds } = phone;
  expect([
    rounds.hasPlayed,
    rounds.asSent(rounds.season(KEY), 'Zé').own.nickname,
    rounds.targetOf(KEY, '').score,
  ]).toEqual([true, 'Zé', 198]);
  expect(write).not.toHaveBeenCalled();
});

it('loses nothing that two tabs learn', () => {
  const first = openPhone();
  const second = openPhone('', first.storage);
  first.open(linkOfScores({ Bia: 300 }));
  second.open(linkOfScores({ Carla: 100 }));
  first.play();
  second.open(linkOfScores({ Davi: 50 }));
  for (const { store } of [first, second]) for (const collection of store.collections) collection.refresh();
  expect([first.table(), second.table()]).toEqual(Array(2).fill('1 Bia 300, 2 Você 198, 3 Carla 100, 4 Davi 50'));
  expect(first.rounds.round(KEY).leaderboard).toEqual(second.rounds.round(KEY).leaderboard);
});

it('still marks a best as unsent when the share sheet was cancelled', () => {
  const { rounds, open, play } = openPhone('Ana');
  open(linkOfScores({ Bia: 5 }));
  play();
  const undo = rounds.markSent(rounds.season(KEY));
  expect(hasUnsent(rounds.season(KEY))).toBe(false);
  undo();
  expect(hasUnsent(rounds.season(KEY))).toBe(true);
});

describe('when a link closes the round', () => {
  it.each([
    ['with a piece locked', true, 'hardDrop'],
    ['with only a move', true, 'turn'],
    ['not yet touched', false, undefined],
  ])('a second attempt %s counts: %s', (_, counts, command) => {
    const { rounds, service, open, table } = openPhone();
    rounds.play(KEY);
    service.command('hardDrop');
    service.restart();
    if (command) service.command(command);
    service.pause();
    open(linkOfScores({ Bia: [5, 5] }));
    service.resume();
    lose(service);
    expect(table()).toBe(`1 Você ${counts ? service.game.score : 36}, 2 Bia 5`);
  });
});

describe('in play', () => {
  const bia = botGame({ pieces: 5 });
  const others = [rowOf(3, 'Carla', 9000), rowOf(4, 'Davi', 40), rowOf(5, 'Edu', 100)];
  const link = readLink(linkCode(bia, { nickname: 'Bia', id: 2, others }));
  const targetBecomes = ({ target }, expected) => vi.waitFor(() => expect(target.value).toMatchObject(expected));

  it('the gap follows the best game known, and a link or a hidden player changes the target at once', async () => {
    const { rounds, service, open } = openPhone();
    open(link);
    rounds.play(KEY);
    await targetBecomes(service, {
      score: 9000,
      scores: { length: bia.game.pieces },
      marks: [{}, { isFollowed: true }, {}, {}],
    });

    const longer = botGame({ pieces: 12 });
    open(readLink(linkCode(longer, { nickname: 'Edu', id: 5 })));
    rounds.setHidden(rounds.season(KEY), idOf(3), true);
    await targetBecomes(service, { score: longer.game.score, scores: { length: longer.game.pieces } });
  });

  it("the gap follows the player's own best, from its replay", async () => {
    const { rounds, service, play } = openPhone();
    play();
    rounds.play(KEY);
    await targetBecomes(service, { score: 198, scores: { length: 11 }, marks: [{ isFollowed: true }] });
  });

  it('each player is passed once', () => {
    const { service, open, play } = openPhone();
    const passed = [];
    service.subscribe(({ playerPassed }) => playerPassed && passed.push(playerPassed.name));
    open(link);
    play();
    expect(passed).toEqual(['Davi', 'Edu']);
  });

  it('an attempt is never its own target, although a pause puts it on the table', () => {
    const { rounds, service, open, table } = openPhone();
    open(linkWith(rowOf(2, 'Bia', 10)));
    rounds.play(KEY);
    service.command('hardDrop');
    service.pause();
    expect([table(), service.target.value.marks]).toEqual(['1 Você 36, 2 Bia 10', [{ name: 'Bia', score: 10 }]]);
  });
});

describe('the replay of a later round', () => {
  async function inSecondRound() {
    const [ana, bia] = [openPhone('Ana'), openPhone('Bia')];
    ana.play(2);
    bia.open(await ana.send());
    bia.play();
    ana.open(await bia.send());
    ana.play(1, ana.rounds.closeRound(ana.rounds.season(KEY)));
    return { ana, bia, replay: replayOf(ana.service.current) };
  }

  it('takes a player of its season to that round, as a link would', async () => {
    const { ana, bia, replay } = await inSecondRound();
    await bia.rounds.addFriendsGame(replay);
    const score = bia.play(0, replay);
    ana.open(await bia.send(replay));
    expect([seedsOf(ana), seedsOf(bia)]).toEqual([[KEY.seed], [KEY.seed]]);
    expect(ana.table(SECOND)).toContain(`Bia ${score}`);
  });

  it('starts a challenge of its own for a newcomer, which opens apart from the season', async () => {
    const { ana, replay } = await inSecondRound();
    const caio = openPhone('Caio');
    await caio.rounds.addFriendsGame(replay);
    const score = caio.play(0, replay);
    ana.open(await caio.send(replay));
    const tables = ana.rounds.all.map((season) => ana.table(roundOf(ana.rounds.season(season)).key));
    expect(tables).toEqual([expect.stringContaining(`Caio ${score}`), `1 Você ${ana.service.game.score}`]);
  });
});

it('lists a removed season again once it is played', () => {
  const { rounds, open, play } = openPhone();
  open(linkOfScores({ Bia: 10 }));
  rounds.setRemoved(rounds.season(KEY), true);
  play();
  expect(isOn(rounds.season(KEY).record.removed)).toBe(false);
});
