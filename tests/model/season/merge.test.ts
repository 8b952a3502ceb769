import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_PLAYERS, newSeason, withPlayers } from '../../../src/model/season/season.ts';
import { anyLinks } from '../../support/any-season.ts';
import { KEY, linkWith, Member, rowOf } from '../../support/rounds.ts';

describe('merging links', () => {
  it('gives the same standings in any order and with any repetition', () => {
    const twoOrders = anyLinks.chain((links) =>
      fc.tuple(fc.constant(links), fc.shuffledSubarray([...links, ...links], { minLength: 2 * links.length })),
    );
    // The number after a name depends on who came first.
    const standingsAfter = (links) =>
      new Member(1, 'Ana')
        .play(3)
        .open(...links)
        .season.standings.map(({ name, number, ...standing }) => standing);
    fc.assert(
      fc.property(twoOrders, ([links, shuffled]) => {
        expect(standingsAfter(shuffled)).toEqual(standingsAfter(links));
      }),
    );
  });

  it('keeps, round by round, the higher score and, of equal ones, the earlier attempt', () => {
    const rows = [[100, 9], [300], [300, 5], [200, null, 7]].map((scores, at) =>
      rowOf(2, 'Bia', scores, { attempt: at + 1 }),
    );
    expect(new Member(1).open(...rows.reverse().map((row) => linkWith(row))).season.players[0].results).toMatchObject([
      { round: 1, score: 300, attempt: 2 },
      { round: 2, score: 9, attempt: 1 },
      { round: 3, score: 7, attempt: 4 },
    ]);
  });

  it('lets nobody new into a full table, and still raises those in it', () => {
    const crowd = Array.from({ length: MAX_PLAYERS + 50 }, (_, at) => rowOf(at, '', 10));
    const { players } = withPlayers(newSeason(KEY), [...crowd, rowOf(0, '', 99)]);
    expect([players.length, players[0].results[0].score]).toEqual([MAX_PLAYERS, 99]);
  });
});
