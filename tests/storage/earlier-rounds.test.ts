// What earlier releases stored of rounds and challenges opens as first rounds.
import { describe, expect, it } from 'vitest';
import { hasUnsent } from '../../src/model/season/view.ts';
import { fixture } from '../support/fixtures.ts';
import { openPhone } from '../support/round-phone.ts';
import { idOf, KEY, linkWith, readLink, rowOf } from '../support/rounds.ts';
import { storageWith } from '../support/storage.ts';
import { useFakeWorld, wait } from '../support/tab.ts';

useFakeWorld();

const [ANA_198, CAPIVARA_2810] = JSON.parse(fixture('challenges-v1.json')).map(({ code }) => readLink(code));
const challenge = { code: ANA_198.code, openedAt: 5, ...KEY, score: 198, nickname: 'Ana', attempt: 1, isOwn: false };

function phoneWith(name) {
  const envelopes = Object.entries(JSON.parse(fixture(name)));
  return openPhone(
    '',
    storageWith(Object.fromEntries(envelopes.map(([key, envelope]) => [key, JSON.stringify(envelope)]))),
  );
}

describe('rounds', () => {
  it('open whole, in their order, with the own row, the hidden one, the games and what was sent', () => {
    const { rounds, table, archive } = phoneWith('storage-rounds-v1.json');
    const { season, attempts, leaderboard } = rounds.round(KEY);
    expect([rounds.all.map(({ seed }) => seed), archive.problems.value]).toEqual([[1, 3], []]);
    expect(table().split(', ').sort()).toEqual(['1 Bia 310', '2 Ana 198', '2 Você 198']);
    expect(table({ seed: 3, pace: 'calm' })).toBe('1 Bia 987');
    expect([season.hidden.map(({ name }) => name), hasUnsent(season)]).toEqual([['Chato'], false]);
    expect([attempts.map(({ score }) => score), leaderboard.map(({ placements }) => placements.score)]).toEqual([
      [198, 36],
      [310, 198, 198],
    ]);
  });

  it('are sent under a new id, which the group takes for the old one', async () => {
    const [joao, friend] = [phoneWith('storage-rounds-v1.json'), openPhone()];
    const released = linkWith(rowOf(0x1664bde4, 'João 🇧🇷', 198));
    joao.open(released);
    const link = await joao.send();
    friend.open(released, link);
    expect([link.rows[0].id === '1664bde4', link.rows.length]).toEqual([false, 3]);
    expect(friend.table().split(', ').sort()).toEqual(['1 Bia 310', '2 Ana 198', '2 João 🇧🇷 198']);
  });

  it("know the player's row by the old secret alone", () => {
    const { secrets, settings } = JSON.parse(fixture('storage-rounds-v1.json'));
    const phone = openPhone('', storageWith({ secrets: secrets.data, settings: settings.data }));
    phone.open(linkWith(rowOf(0x1664bde4, 'João 🇧🇷', 198)));
    expect(phone.table()).toBe('1 Você 198');
  });
});

describe('challenges', () => {
  it('open in the middle of one, with its attempt, its target and the waiting game', () => {
    const { service, table, open } = phoneWith('storage-challenges-v1.json');
    expect([service.current.round, service.target.value.marks]).toMatchObject([KEY, [{ name: 'Ana', score: 198 }]]);
    open(CAPIVARA_2810);
    expect([table(), table(CAPIVARA_2810), service.waiting.length]).toEqual(['1 Ana 198, 2 Você 36', '1 Você 2810', 1]);
  });

  it.each([
    ['storage', () => phoneWith('storage-with-challenges.json')],
    ['a backup', async (phone = openPhone()) => (await phone.import(fixture('backup-with-challenges.json'))) && phone],
  ])('keep every attempt and both games, from %s', async (_, open) => {
    const { rounds, table } = await open();
    const round = rounds.round(CAPIVARA_2810);
    expect(table(CAPIVARA_2810)).toBe('1 Capivara 2810, 2 Você 198');
    expect(round.attempts.map(({ score, over }) => [score, over])).toEqual([
      [198, true],
      [70, false],
      [36, false],
    ]);
    expect([round.leaderboard[0].placements.score, (await rounds.games.ownPlacements(round)).score]).toEqual([
      2810, 198,
    ]);
  });

  it('ask for an answer only where it cannot have been sent: no link ever was, or the best is new', () => {
    const isUnsent = ({ rounds }) => hasUnsent(rounds.season(KEY));
    const duel = { challenges: [challenge], attempts: [{ id: 'a', ...KEY, score: 50, over: true }] };
    expect(isUnsent(openPhone('', storageWith(duel)))).toBe(true);

    const phone = openPhone('', storageWith({ ...duel, sent: [idOf(9)] }));
    expect(isUnsent(phone)).toBe(false);
    phone.play();
    expect(isUnsent(phone)).toBe(true);
  });

  it("keep the score of the player's own, whose attempt had fallen off the list", () => {
    const stored = {
      challenges: [{ ...challenge, isOwn: true }],
      attempts: [{ id: 'a', ...KEY, score: 50, over: true }],
    };
    expect(openPhone('', storageWith(stored)).table()).toBe('1 Você 198');
  });

  it("in a backup with 700 older attempts remove nothing of the device's, and twice equals once", async () => {
    const phone = openPhone();
    phone.open(CAPIVARA_2810);
    phone.play(0, CAPIVARA_2810);
    const before = phone.table(CAPIVARA_2810);

    const backup = JSON.parse(fixture('backup-with-challenges.json'));
    backup.data.attempts.data = Array.from({ length: 700 }, (_, at) => ({
      id: `0a-${at}`,
      seed: at + 100,
      pace: 'calm',
      score: 5,
      over: true,
    }));
    await phone.import(JSON.stringify(backup));
    const once = phone.rounds.all;
    wait(1000);
    await phone.import(JSON.stringify(backup));
    expect([once.length, phone.rounds.all, phone.table(CAPIVARA_2810)]).toEqual([701, once, before]);
  });
});
