import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MAX_ATTEMPTS,
  MAX_OTHER_PLAYERS,
  MAX_ROUNDS,
  MAX_ROUNDS_WITH_RUNS,
  mergeRounds,
  newRound,
  ownPlayer,
  withAttempts,
  withHidden,
  withPlayers,
} from '../../src/model/round.ts';
import { bestRunRow, hasUnsentBest, hiddenPlayers } from '../../src/model/table.ts';
import { anonymousRow, encodeLink } from '../../src/replay/round-link.ts';
import { drawTable, idOf, KEY, Member, readLink, rowOf } from '../support/rounds.ts';

const runOf = (score) => ({ score, pieces: 20, placements: `game${score}` });
const linkWith = (...rows) => ({ ...KEY, rows });
const format1 = (nickname, score, attempt = 1) => ({
  ...linkWith(anonymousRow(runOf(score), nickname, attempt)),
  run: runOf(score),
});
/** What every phone must agree on. Each calls a different row "Você". */
const shared = (table) => table.map(({ id, nickname, score, attempt, place }) => [id, nickname, score, attempt, place]);

// Few values, so that ties and equal nicknames are common.
const anyRow = fc.record({
  id: fc.integer({ min: 1, max: 29 }).map(idOf),
  nickname: fc.constantFrom('', 'Ana', 'Bia'),
  revision: fc.nat(3),
  score: fc.nat(6),
  attempt: fc.integer({ min: 1, max: 3 }),
});
const anyLinks = fc.array(
  fc.uniqueArray(anyRow, { selector: ({ id }) => id, minLength: 1, maxLength: 29 }).map((rows) => linkWith(...rows)),
  { minLength: 1, maxLength: 8 },
);

describe('merging links', () => {
  it('gives the same table in any order and with any repetition', () => {
    const twoOrders = anyLinks.chain((links) =>
      fc.tuple(fc.constant(links), fc.shuffledSubarray([...links, ...links], { minLength: 2 * links.length })),
    );
    fc.assert(
      fc.property(twoOrders, ([links, shuffled]) => {
        const tableAfter = (opened) => new Member(30).play(3).open(...opened).table;
        expect(tableAfter(shuffled)).toEqual(tableAfter(links));
      }),
    );
  });

  it('never lowers a score', () => {
    fc.assert(
      fc.property(anyLinks, (links) => {
        const member = new Member(1).play(3);
        for (const link of links) {
          const before = member.round.players;
          const after = new Map(member.open(link).round.players.map(({ id, score }) => [id, score]));
          expect(before.filter(({ id, score }) => !(after.get(id) >= score))).toEqual([]);
        }
      }),
    );
  });

  it('keeps the higher score and, of equal ones, the earlier attempt', () => {
    const rows = [100, 300, 300, 200].map((score, at) => rowOf(2, 'Bia', score, { attempt: at + 1 }));
    expect(new Member(1).open(...rows.reverse().map((row) => linkWith(row))).table).toMatchObject([
      { score: 300, attempt: 2 },
    ]);
  });

  it("never changes the player's own result, but supplies one that the device lacks", () => {
    const forged = linkWith(rowOf(2, 'Bia', 50), rowOf(1, 'Outra', 900, { revision: 7 }));
    expect(new Member(1, 'Ana').play(100).open(forged).table[0]).toMatchObject({ nickname: 'Ana', score: 100 });
    expect(drawTable(new Member(1, 'Ana').open(forged).play(100).table)).toBe('1 Você 900, 2 Bia 50');
  });

  it('joins the rows of a secret that a backup brings later', () => {
    const member = new Member(1).play(100).open(linkWith(rowOf(9, 'Eu antes', 300)));
    member.identity.ids.push(idOf(9));
    expect(drawTable(member.table)).toBe('1 Você 300');
  });
});

describe('a group', () => {
  const anyEvents = fc.array(
    fc.record({ who: fc.nat(), does: fc.constantFrom('play', 'send', 'open', 'open', 'rename'), value: fc.nat(999) }),
    { maxLength: 150, size: 'max' },
  );

  it('of 2 to 30 agrees on the table after late, crossed and repeated replies, once a link has heard from all', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 30 }), anyEvents, (size, events) => {
        const members = Array.from({ length: size }, (_, at) => new Member(at + 1, `J${at % 7}`).play(at % 5));
        const post = (member) => readLink(encodeLink(member.send()));
        const chat = [post(members[0])];
        for (const { who, does, value } of events) {
          const member = members[who % size];
          if (does === 'play') member.play(value % 40);
          if (does === 'send') chat.push(post(member));
          if (does === 'open') member.open(chat[value % chat.length]);
          if (does === 'rename') member.identity.nickname = `J${value % 7}`;
        }

        const last = post(members[0].open(...members.map(post)));
        const bests = members.map(({ round }) => Math.max(...round.attempts.map(({ score }) => score)));
        const expected = members.map(({ identity }, at) => [identity.id, identity.nickname, bests[at]]);
        for (const member of members) {
          const table = shared(member.open(last, ...chat).table);
          expect(table).toEqual(shared(members[0].table));
          expect(table.map((row) => row.slice(0, 3)).sort()).toEqual(expected);
        }
      }),
      { numRuns: 25 },
    );
  });

  it('keeps two people with one nickname apart, and one who changes nickname together', () => {
    const [first, second] = [new Member(2, 'Ana').play(200), new Member(3, 'Ana').play(300)];
    const old = first.send();
    expect(drawTable(new Member(1).open(second.send(), old).table)).toBe('1 Ana (2) 300, 2 Ana 200');
    first.identity.nickname = 'Aninha';
    expect(drawTable(new Member(1).open(first.send(), second.send(), old).table)).toBe('1 Ana 300, 2 Aninha 200');
  });

  it('of over 30 sends the best and the sender', () => {
    const rows = Array.from({ length: 40 }, (_, at) => rowOf(at + 2, '', 1000 - at));
    const link = new Member(1)
      .play(5)
      .open(linkWith(...rows))
      .send();
    expect(link.rows.map(({ score }) => score)).toEqual([5, ...rows.slice(0, 29).map(({ score }) => score)]);
  });
});

describe('the table', () => {
  it('gives equal scores one place, and every row a name of its own', () => {
    const link = linkWith(rowOf(2, 'Você', 300), rowOf(3, '', 200), rowOf(4, '', 100), rowOf(5, 'שלום', 50));
    const { table } = new Member(1).play(200).open(link);
    expect(drawTable(table)).toBe('1 Você (2) 300, 2 Você 200, 2 Alguém 200, 4 Alguém (2) 100, 5 \u2068שלום\u2069 50');
    expect(table.map(({ isTied }) => isTied)).toEqual([false, true, true, false, false]);
  });

  it('does not show or send a hidden row, however it improves, until it is shown again', () => {
    const member = new Member(1).play(100).open(linkWith(rowOf(2, 'Chato', 900)));
    member.round = withHidden(member.round, idOf(2), true);
    member.open(linkWith(rowOf(2, 'Chato', 999)));
    expect([drawTable(member.table), member.send().rows.length]).toEqual(['1 Você 100', 1]);
    expect(hiddenPlayers(member.round, member.identity)).toMatchObject([{ nickname: 'Chato' }]);
    member.round = withHidden(member.round, idOf(2), false);
    expect(drawTable(member.table)).toBe('1 Chato 999, 2 Você 100');
  });

  it("follows the leader's game, or else the best that it has", () => {
    const member = new Member(1).finish(runOf(100));
    member.open({ ...linkWith(rowOf(2, 'Bia', 200), rowOf(3, 'Carla', 300)), run: runOf(200) });
    expect(bestRunRow(member.table).name).toBe('Bia');
    member.open({ ...linkWith(rowOf(3, 'Carla', 300)), run: runOf(300) });
    expect(bestRunRow(member.table).name).toBe('Carla');
  });

  it('sends the best game after a poor retry, and an unfinished best as a row', () => {
    const member = new Member(1).finish(runOf(500)).finish(runOf(100));
    expect(member.send()).toMatchObject({ rows: [{ score: 500, attempt: 1 }], run: runOf(500) });
    member.round = withAttempts(member.round, [{ id: 'left', score: 700, over: false }]);
    expect(member.send()).toMatchObject({ rows: [{ score: 700, attempt: 3 }], run: runOf(500) });
  });

  it('knows when the player has something better than they sent', () => {
    const member = new Member(1).play(100);
    const isUnsent = () => hasUnsentBest(member.round, member.table);
    expect(isUnsent()).toBe(false);
    member.open(linkWith(rowOf(2, 'Bia', 200)));
    expect(isUnsent()).toBe(true);
    member.send();
    member.play(100, 50);
    expect(isUnsent()).toBe(false);
    member.play(101);
    expect(isUnsent()).toBe(true);
  });
});

describe('a row from a format 1 link', () => {
  it('gives way to the same name, score and attempt under an id, which takes its game', () => {
    const { table } = new Member(1).open(format1('Ana', 200), linkWith(rowOf(2, 'Ana', 200)));
    expect(table).toMatchObject([{ id: idOf(2), run: runOf(200) }]);
  });

  it.each([rowOf(2, 'Bia', 200), rowOf(2, 'Ana', 201), rowOf(2, 'Ana', 200, { attempt: 2 })])(
    'stays beside any other row (%#)',
    (row) => expect(new Member(1).open(format1('Ana', 200), linkWith(row)).table).toHaveLength(2),
  );

  it('is known to its sender when a friend passes it on', () => {
    const passedOn = new Member(2, 'Bia').open(format1('Ana', 200)).play(100).send();
    expect(drawTable(new Member(1, 'Ana').play(200, 300).open(passedOn).table)).toBe('1 Você 300, 2 Bia 100');
  });

  it('ties with a player who has no nickname either', () => {
    expect(new Member(1).open(format1('', 200)).play(200).table).toHaveLength(2);
  });
});

describe('merging stored rounds', () => {
  const anyRounds = fc
    .array(fc.tuple(fc.nat(3), fc.nat(9), anyLinks, fc.array(fc.nat(9), { maxLength: 3 }), fc.boolean()), {
      maxLength: 4,
    })
    .map((all) =>
      mergeRounds(
        [],
        all.map(([seed, updatedAt, links, scores, hides]) => {
          const { round } = new Member(1).play(...scores).open(...links);
          return { ...withHidden(round, links[0].rows[0].id, hides), seed, updatedAt };
        }),
      ),
    );

  it('only adds, and twice equals once', () => {
    fc.assert(
      fc.property(anyRounds, anyRounds, (ours, theirs) => {
        const merged = mergeRounds(ours, theirs);
        expect(mergeRounds(merged, theirs)).toEqual(merged);
        for (const { seed, players, attempts } of ours) {
          const after = merged.find((round) => round.seed === seed);
          expect(after.attempts.slice(0, attempts.length)).toEqual(attempts);
          for (const { id, score, hidden } of players) {
            const player = after.players.find((other) => other.id === id);
            expect([player.score >= score, player.hidden]).toEqual([true, hidden]);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  it("drops the oldest rounds past the limit, and older rounds' games but the player's own", () => {
    const { round } = new Member(1).finish(runOf(100)).open({ ...linkWith(rowOf(2, 'Bia', 200)), run: runOf(200) });
    const all = Array.from({ length: MAX_ROUNDS + 5 }, (_, seed) => ({ ...round, seed, updatedAt: seed }));
    const kept = mergeRounds(all.slice(300), all.slice(0, 300));
    expect([kept.length, kept.at(-1).seed]).toEqual([MAX_ROUNDS, 5]);
    expect(kept.findIndex(({ players }) => !players[0].run)).toBe(MAX_ROUNDS_WITH_RUNS);
    expect(ownPlayer(kept.at(-1)).run).toEqual(runOf(100));
    expect(mergeRounds(kept, all)).toEqual(kept);
  });

  it("bounds a round's rows and attempts, and keeps the player's best", () => {
    const crowd = Array.from({ length: 150 }, (_, at) => rowOf(at + 2, '', 1000 + at));
    const attempts = [...Array(MAX_ATTEMPTS + 9).fill(10), 20].map((score, at) => ({
      id: `g${at}`,
      score,
      over: true,
    }));
    const round = withAttempts(withPlayers(newRound(KEY), crowd), attempts);
    expect([round.players.length, round.attempts.length]).toEqual([MAX_OTHER_PLAYERS + 1, MAX_ATTEMPTS + 1]);
    expect([round.players[0].score, ownPlayer(round).score]).toEqual([1149, 20]);
  });
});
