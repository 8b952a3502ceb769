import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roundName } from '../../../src/model/round-name.ts';
import { medalOf } from '../../../src/model/season/leaderboard.ts';
import { lackedBy, linkFor, linkWithin } from '../../../src/model/season/outgoing.ts';
import { followedRow } from '../../../src/model/season/round-target.ts';
import { honoursOf } from '../../../src/model/season/standings.ts';
import { canClose, hasUnsent } from '../../../src/model/season/view.ts';
import { keyOfRound, nextSeasonKey } from '../../../src/replay/round-key.ts';
import { encodeLink } from '../../../src/replay/round-link.ts';
import { anySeed } from '../../support/games.ts';
import { drawTable, idOf, KEY, linkWith, Member, rowOf } from '../../support/rounds.ts';

const gameOf = (score) => ({ score, pieces: 20, code: `game${score}`.repeat(20) });
const namesOf = (people) => people.map(({ name }) => name);

describe('the seeds', () => {
  const seedsOf = (seed) => [1, 2, 3, 4, 5].map((round) => keyOfRound({ ...KEY, seed }, round).seed);

  it('never change', () => {
    expect([seedsOf(1), nextSeasonKey(KEY).seed]).toEqual([
      [1, 310379521, 620759041, 931138561, 1241518081],
      2975657203,
    ]);
  });

  it("are five different ones of 32 bits, each with the season's name", () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const seeds = seedsOf(seed);
        expect([new Set(seeds).size, seeds.map((each) => each >>> 0)]).toEqual([5, seeds]);
        expect(seeds.map(roundName)).toEqual(Array(5).fill(roundName(seed)));
      }),
      { examples: [[2 ** 32 - 1]] },
    );
  });
});

describe('a closed round', () => {
  const secondRound = linkWith(rowOf(2, 'Bia', [200, 50]));

  it('takes no further attempt', () => {
    expect(new Member(1).play(100, 150).open(secondRound).playIn(1, 900).table(1)).toBe('1 Bia 200, 2 Você 150');
  });

  it("takes a latecomer's first attempt only", () => {
    expect(new Member(1).open(secondRound).playIn(1, 100, 900).table(1)).toBe('1 Bia 200, 2 Você 100');
  });

  it('takes the rest of an attempt that was begun in time', () => {
    const member = new Member(1).play(100, 20).open(secondRound);
    member.last.score = 900;
    expect(member.table(1)).toBe('1 Você 900, 2 Bia 200');
  });

  it("is still changed by a straggler's link, which does not reopen it", () => {
    const member = new Member(1).open(secondRound, linkWith(rowOf(3, 'Davi', 300)));
    expect([member.table(1), member.season.round]).toEqual(['1 Davi 300, 2 Bia 200', 2]);
  });

  it('is the fifth, once the season has ended', () => {
    const member = new Member(1).next(5).play(100).next().play(900);
    expect([member.season.isOver, member.table(5)]).toEqual([true, '1 Você 100']);
  });
});

it('lets the player close a round once they have a score in it, and someone else has too', () => {
  const member = new Member(1)
    .play(100)
    .open(linkWith(rowOf(2, 'Bia', 5)))
    .next()
    .play(5);
  expect(canClose(new Member(1).play(100).season)).toBe(false);
  expect(canClose(new Member(1).open(linkWith(rowOf(2, 'Bia', 5), rowOf(3, 'Davi', 5))).season)).toBe(false);
  expect(canClose(member.season)).toBe(false);
  expect(canClose(member.open(linkWith(rowOf(2, 'Bia', [5, 5]))).season)).toBe(true);
});

describe('the standings', () => {
  const { season } = new Member(1)
    .open(
      linkWith(rowOf(2, 'Bia', [900, 2500, 1000]), rowOf(3, 'Davi', [100, null, 110]), rowOf(4, 'Vó', [100, 90, 200])),
    )
    .playIn(2, 300)
    .playIn(3, 330);

  it('give a point for playing and one for each player beaten', () => {
    expect(drawTable(season.standings)).toBe('1 Bia 10, 2 Você 5, 3 Vó 4, 4 Davi 2');
  });

  it('honour the biggest gain in proportion behind the leader, and whoever played every round', () => {
    const { mostImproved, playedEveryRound, ownGain } = honoursOf(season.standings, 3);
    expect([namesOf(mostImproved), mostImproved[0].biggestGain]).toEqual([['Vó'], { round: 3, from: 100, to: 200 }]);
    expect([namesOf(playedEveryRound), ownGain]).toEqual([['Bia', 'Vó'], { round: 3, from: 300, to: 330 }]);
  });

  it.each([
    [
      [9, 5],
      [0, undefined],
    ],
    [
      [9, 7, 5],
      [0, 1, undefined],
    ],
    [
      [9, 5, 5],
      [0, undefined, undefined],
    ],
    [
      [9, 9, 7, 6, 5],
      [0, 0, 2, undefined, undefined],
    ],
  ])('give last place no medal, among %j', (scores, medals) => {
    const { round } = new Member(1).open(linkWith(...scores.map((score, at) => rowOf(at + 2, 'J', score))));
    expect(round.leaderboard.map(medalOf)).toEqual(medals);
  });
});

it("follows the leader's game, or else the best that it has", () => {
  const member = new Member(1).open({
    ...linkWith(rowOf(2, 'Bia', 200), rowOf(3, 'Carla', 300)),
    placements: gameOf(200),
  });
  expect(followedRow(member.round.leaderboard).name).toBe('Bia');
  member.open({ ...linkWith(rowOf(3, 'Carla', 300)), placements: gameOf(300) });
  expect(followedRow(member.round.leaderboard).name).toBe('Carla');
});

it("knows when the group has yet to hear of a score, in any round, or of the season's end", () => {
  const member = new Member(1).play(100);
  const unsentAfter = (step) => step() && hasUnsent(member.season);
  expect([
    hasUnsent(member.season),
    unsentAfter(() => member.open(linkWith(rowOf(2, 'Bia', 200)))),
    unsentAfter(() => member.send() && member.play(100, 50)),
    unsentAfter(() => member.play(101)),
    unsentAfter(() => member.open(linkWith(rowOf(2, 'Bia', [9, 9, 9, 9, 9]), rowOf(1, '', 101)))),
    unsentAfter(() => member.playIn(2, 5)),
    unsentAfter(() => member.send() && member.next()),
    unsentAfter(() => member.open({ ...linkWith(rowOf(2, 'Bia', 200)), stage: 6 })),
  ]).toEqual([false, true, false, true, false, true, true, false]);
});

describe('a link', () => {
  const crowd = Array.from({ length: 40 }, (_, at) => rowOf(at + 2, `J${at}`, [at, at < 20 ? 5 : null]));
  const { season } = new Member(1, 'Ana').open(linkWith(...crowd)).play(1);

  it('of over 30 has the sender, and then the most points, and then the lowest ids', () => {
    const { rows, isCut } = linkFor(season);
    const points = (at) => 1 + at + (at < 20 ? 2 : 0);
    const best = crowd.map((_, at) => at).sort((a, b) => points(b) - points(a) || a - b);
    expect([rows.map(({ id }) => id), isCut]).toEqual([[1, ...best.slice(0, 29).map((at) => at + 2)].map(idOf), true]);
  });

  it('gives up its placements before any row, to fit a length', () => {
    const whole = encodeLink(linkFor(season, gameOf(1))).length;
    const fitted = [whole, whole - 1, 200, 10].map((length) => linkWithin(season, gameOf(1), length));
    expect(fitted.map((link) => link && [!!link.placements, link.rows.length])).toEqual([
      [true, 30],
      [false, 30],
      [false, 11],
      undefined,
    ]);
  });

  it.each([
    ['nothing', [rowOf(2, 'Bia', [200, 50]), rowOf(3, 'Davi', 300), rowOf(1, '', 100)], {}, []],
    ['rows', [rowOf(2, 'Bia', [200, 50])], {}, ['Davi', 'Você']],
    ['a better score', [rowOf(2, 'Bia', [200, 40]), rowOf(3, 'Davi', 300), rowOf(1, '', 100)], {}, ['Bia']],
    ['only a round that it had not reached', [rowOf(2, 'Bia', 200), rowOf(3, 'Davi', 300), rowOf(1, '', 100)], {}, []],
    ['rows that it had no room for', [rowOf(2, 'Bia', [200, 40])], { isCut: true }, ['Bia']],
  ])('is found to lack %s', (_, rows, more, expected) => {
    const member = new Member(1).play(100).open(linkWith(rowOf(2, 'Bia', [200, 50]), rowOf(3, 'Davi', 300)));
    expect(namesOf(lackedBy({ ...linkWith(...rows), ...more }, member.season)).sort()).toEqual(expected);
  });
});
