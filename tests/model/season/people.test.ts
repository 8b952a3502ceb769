import { describe, expect, it } from 'vitest';
import { switched } from '../../../src/model/season/player.ts';
import { withPlayers } from '../../../src/model/season/season.ts';
import { anonymousRow } from '../../../src/replay/row.ts';
import { drawTable, idOf, linkWith, Member, rowOf } from '../../support/rounds.ts';

const gameOf = (score) => ({ score, pieces: 20, code: `game${score}` });
const format1 = (nickname, score, attempt = 1) => ({
  ...linkWith(anonymousRow(gameOf(score), nickname, attempt)),
  placements: gameOf(score),
});

/** A new phone, with a backup of that one. */
function restored({ record, attempts, identity }, number) {
  const phone = Object.assign(new Member(number, identity.nickname), structuredClone({ record, attempts }));
  phone.identity.earlierIds = [identity.id, ...identity.earlierIds];
  return phone;
}

function hide(member, number) {
  const player = member.record.players.find(({ id }) => id === idOf(number));
  member.record = withPlayers(member.record, [{ ...player, hidden: switched(player.hidden, true) }]);
}

describe('after a backup moves to a new phone', () => {
  it("the old phone's next owner has a row of their own, in the rest of the season too", () => {
    const old = new Member(1, 'Ana').play(500);
    const carla = new Member(3, 'Carla').open(old.send()).play(400).next().play(300);
    const ana = restored(old, 2).open(carla.send()).play(846);
    old.open(carla.send()).play(194).identity.nickname = 'Caio';
    const links = [old.send(), ana.send()];
    for (const phone of [carla, ana, old]) phone.open(...links);

    expect([carla.table(1), carla.table(2)]).toEqual(['1 Ana 500, 2 Você 400', '1 Ana 846, 2 Você 300, 3 Caio 194']);
    expect([ana, old].map(({ season }) => drawTable(season.standings))).toEqual([
      '1 Você 5, 2 Carla 3, 3 Caio 1',
      '1 Ana 5, 2 Carla 3, 3 Você 1',
    ]);
  });

  it('what the next owner scores in an earlier round is not credited to the last', () => {
    const old = new Member(1, 'Ana').play(500);
    old.send();
    const ana = restored(old, 2);
    old.play(900).identity.nickname = 'Caio';
    expect(ana.open(old.send()).table()).toBe('1 Caio 900, 2 Você 500');
  });

  it.each([
    [194, 846],
    [846, 194],
  ])("the player's later links from the old phone are theirs, opened as %i then %i", (...scores) => {
    const ana = restored(new Member(1, 'Ana'), 2).open(...scores.map((score) => linkWith(rowOf(1, 'Ana', score))));
    expect(ana.table()).toBe('1 Você 846');
  });

  it('someone who goes on using both phones stays one person', () => {
    const first = new Member(1, 'Ana').play(500);
    const chat = [first.send()];
    const second = restored(first, 2);
    chat.push(second.play(600).send());
    chat.push(
      first
        .open(...chat)
        .next()
        .play(70)
        .send(),
    );
    chat.push(second.open(...chat).send());
    const bia = new Member(3).open(...chat);
    expect([bia, first.open(...chat), second].map(({ season }) => drawTable(season.standings))).toEqual([
      '1 Ana 2',
      '1 Você 2',
      '1 Você 2',
    ]);
    expect([bia.table(1), bia.table(2)]).toEqual(['1 Ana 600', '1 Ana 70']);
  });
});

describe('an anonymous row', () => {
  it('gives way to the same name, score and attempt under an id, which takes its game', () => {
    const { round } = new Member(1).open(format1('Ana', 200), linkWith(rowOf(2, 'Ana', 200)));
    expect(round.leaderboard).toMatchObject([{ id: idOf(2), placements: gameOf(200) }]);
  });

  it.each([rowOf(2, 'Bia', 200), rowOf(2, 'Ana', 201), rowOf(2, 'Ana', 200, { attempt: 2 })])(
    'with a name stays beside any other row (%#)',
    (row) => expect(new Member(1).open(format1('Ana', 200), linkWith(row)).round.leaderboard).toHaveLength(2),
  );

  it.each(['Ana', ''])('named "%s" is known to its player when a friend passes it on', (nickname) => {
    const passedOn = linkWith(rowOf(2, 'Bia', 100), anonymousRow(gameOf(200), nickname));
    expect(new Member(1, 'Ana').play(200, 300).open(passedOn).table()).toBe('1 Você 300, 2 Bia 100');
  });

  it('ties with a player who makes the same score', () => {
    expect(new Member(1).open(format1('', 200)).play(200).table()).toBe('1 Você 200, 1 Alguém 200');
  });

  it('with no name is not sent on, and has no place in the season', () => {
    const member = new Member(1, 'Bia').open(format1('', 200), format1('Ana', 50)).play(100);
    expect(member.send().rows.map(({ nickname }) => nickname)).toEqual(['Bia', 'Ana']);
    expect([drawTable(member.season.standings), member.next().table(1)]).toEqual([
      '1 Você 2, 2 Ana 1',
      '1 Você 100, 2 Ana 50',
    ]);
  });
});

describe('a name', () => {
  it('stays with whoever came first, whatever the scores, ids and hidden rows', () => {
    const member = new Member(1).open(linkWith(rowOf(9, 'Ana', 200)), linkWith(rowOf(2, 'Ana', 300)));
    expect(member.table()).toBe('1 Ana (2) 300, 2 Ana 200');
    hide(member, 9);
    expect([member.table(), member.season.hidden[0].name]).toEqual(['1 Ana (2) 300', 'Ana']);
  });

  it('is neither taken nor handed on by a change of nickname', () => {
    const member = new Member(1).open(linkWith(rowOf(2, 'Bia', 300), rowOf(3, 'Ana', 200), rowOf(4, 'Ana', 100)));
    member.open(linkWith(rowOf(2, 'Ana', 300, { revision: 2 })), linkWith(rowOf(3, 'Aninha', 200, { revision: 2 })));
    expect(member.table()).toBe('1 Ana (3) 300, 2 Aninha 200, 3 Ana (2) 100');
  });

  it.each(['Ana\u200d', 'A\u200dna\ufe0f', 'ANA', 'Ａna'])('is compared as it is seen: %j', (nickname) => {
    const member = new Member(1).open(linkWith(rowOf(2, 'Ana', 2)), linkWith(rowOf(3, nickname, 1)));
    expect(member.table()).toBe(`1 Ana 2, 2 ${nickname} (2) 1`);
  });

  it('is never empty, never "Você", and never turns the sentence round', () => {
    const link = linkWith(rowOf(2, 'Você', 300), rowOf(3, '', 200), rowOf(4, '', 100), rowOf(5, 'שלום', 50));
    expect(new Member(1).play(200).open(link).table()).toBe(
      '1 Você (2) 300, 2 Você 200, 2 Alguém 200, 4 Alguém (2) 100, 5 \u2068שלום\u2069 50',
    );
  });
});

it('neither shows nor sends a hidden player, however they improve', () => {
  const member = new Member(1).play(100).open(linkWith(rowOf(2, 'Chato', 900)));
  hide(member, 2);
  member.open(linkWith(rowOf(2, 'Chato', [999, 5])));
  expect([member.table(1), drawTable(member.season.standings), member.send().rows.length]).toEqual([
    '1 Você 100',
    '1 Você 1',
    1,
  ]);
});
