import { describe, expect, it } from 'vitest';
import { isOn } from '../../src/model/season/player.ts';
import { unsentResults } from '../../src/model/season/view.ts';
import { keyOfRound } from '../../src/replay/round-key.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { openPhone } from '../support/round-phone.ts';
import { KEY, linkCode, linkOfScores, readLink, replayOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld } from '../support/tab.ts';

useFakeWorld();

const [ANA_198] = JSON.parse(fixture('challenges-v1.json')).map(({ code }) => readLink(code));
const OTHER = { ...KEY, seed: 5 };

describe('a backup', () => {
  it('of the first format with seasons opens whole: a closed round, a hidden player, a removal and what is unsent', async () => {
    const { rounds, table, ...phone } = openPhone();
    await phone.import(fixture('backup-with-seasons.json'));
    const season = rounds.season(KEY);
    expect([table(), table(keyOfRound(KEY, 2))]).toEqual(['1 Bia 310, 2 Você 258', '1 Você 196, 2 Bia 50']);
    expect([season.hidden, unsentResults(season)]).toMatchObject([[{ name: 'Chato' }], [{ round: 2 }]]);
    expect(rounds.all.map(({ seed, removed }) => [seed, isOn(removed)])).toEqual([
      [3, true],
      [1, false],
    ]);
  });

  it("moves the player's row to a new phone, and their friends still see one", async () => {
    const [old, fresh, bia] = [openPhone('Ana'), openPhone(), openPhone()];
    old.loseFreshGame();
    const first = await old.send();
    fresh.open(first);
    expect(fresh.table()).toBe('1 Ana 198');
    await fresh.import(await old.export());
    expect(fresh.table()).toBe('1 Você 198');

    const score = fresh.play(4);
    bia.open(await fresh.send(), first);
    expect(bia.rounds.round(KEY).leaderboard).toMatchObject([{ name: 'Ana', score, attempt: 2 }]);
  });

  it.each([
    ['made by this release', () => undefined],
    [
      'shared by both phones since an earlier release',
      () => storageWith({ secrets: ['5f1c0a9be3d24477a860c1d29b7e3f08'] }),
    ],
  ])("leaves the old phone's next owner a row of their own, with a secret %s", async (_, storage) => {
    const [caio, ana, carla] = [openPhone('Ana', storage()), openPhone('', storage()), openPhone('Carla')];
    caio.play(0, OTHER);
    await caio.send(OTHER);
    await ana.import(await caio.export());
    const carlas = carla.play(2);
    const challenge = await carla.send();
    for (const phone of [ana, caio]) phone.open(challenge);
    const anas = ana.play(4);
    caio.play();

    const links = [await ana.send(), await caio.send(KEY, 'Caio')];
    for (const phone of [ana, caio, carla]) phone.open(...links);
    const table = `1 Ana ${anas}, 2 Carla ${carlas}, 3 Caio 198`;
    expect([ana.table(), caio.table(), carla.table()]).toEqual(
      ['Ana', 'Caio', 'Carla'].map((name) => table.replace(name, 'Você')),
    );
  });

  it.each([[[0, 1]], [[1, 0]]])('knows what the player sent after it, pasted in the order %j', async (order) => {
    const [old, fresh] = [openPhone('Ana'), openPhone()];
    await fresh.import(await old.export());
    old.play();
    const chat = [await old.send()];
    const best = old.play(4);
    chat.push(await old.send());
    for (const at of order) fresh.open(chat[at]);
    expect(fresh.table()).toBe(`1 Você ${best}`);
    expect((await fresh.send(KEY, 'Aninha')).rows).toMatchObject([{ nickname: 'Aninha', results: [{ score: best }] }]);
  });

  it("shows a format 1 link that was opened before it to be the player's own", async () => {
    const phone = openPhone();
    phone.open(ANA_198);
    await phone.import(await openPhone('', storageWith({ sent: [ANA_198.checksum] })).export());
    expect(phone.table()).toBe('1 Você 198');
  });
});

describe('a shared replay', () => {
  it('makes no third player, on either phone, even once its player has improved', async () => {
    const [ana, bia] = [openPhone('Ana'), openPhone('Bia')];
    ana.loseFreshGame();
    const replay = replayOf(ana.service.current);
    await ana.rounds.claimReplay(replay);
    expect(ana.rounds.all).toEqual([]);
    await bia.rounds.addFriendsGame(replay);
    const bias = bia.play(2);
    expect(bia.table()).toBe(`1 Você ${bias}, 2 Alguém 198`);

    ana.open(await bia.send());
    expect(ana.table()).toBe(`1 Bia ${bias}, 2 Você 198`);
    const anas = ana.play(4);
    bia.open(await ana.send());
    expect(bia.table()).toBe(`1 Ana ${anas}, 2 Você ${bias}`);
  });

  it('of a game that is already a row gives that row its game, and stays with it', async () => {
    const phone = openPhone();
    const game = botGame({ pieces: 5 });
    phone.open(linkOfScores({ Ana: 1, Bia: game.game.score }));
    await phone.rounds.addFriendsGame(replayOf(game));
    phone.open(linkOfScores({ Bia: 9000 }));
    await phone.rounds.addFriendsGame(replayOf(game));
    expect(phone.rounds.round(KEY).leaderboard).toMatchObject([
      { name: 'Bia', placements: { score: game.game.score } },
      { name: 'Ana' },
    ]);
  });

  it('of any other game is one more score to beat, however often it is opened', async () => {
    const phone = openPhone();
    const [known, other] = [5, 8].map((pieces) => botGame({ pieces }));
    phone.open(readLink(linkCode(known, { nickname: 'Bia' })));
    for (const saved of [known, other, other]) await phone.rounds.addFriendsGame(replayOf(saved));
    expect(phone.table()).toBe(`1 Alguém ${other.game.score}, 2 Bia ${known.game.score}`);
  });
});
