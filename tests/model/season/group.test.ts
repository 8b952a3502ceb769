// Whole groups over whole seasons, through the link's real format.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withOwnRow, withPlayers } from '../../../src/model/season/season.ts';
import { canClose, roundOf } from '../../../src/model/season/view.ts';
import { encodeLink } from '../../../src/replay/round-link.ts';
import { anonymousRow, resultIn } from '../../../src/replay/row.ts';
import { Member, readLink } from '../../support/rounds.ts';

const ROUNDS = [1, 2, 3, 4, 5];

/** A person, their phone, and what the rules say that their best is, worked out apart from the model. */
class Person {
  bests = new Map();
  /** Rounds that a phone of theirs had entered before it changed hands. */
  handedOver = new Set();

  constructor(phone) {
    this.phone = phone;
  }

  play(round, score) {
    const isClosed = round < this.phone.record.stage;
    if (!isClosed || !this.bests.has(round)) this.bests.set(round, Math.max(score, this.bests.get(round) ?? 0));
    this.phone.playIn(round, score);
  }
}

const post = ({ phone }) => readLink(encodeLink(phone.send()));

function anyEvents(...kinds) {
  const event = fc.record({ who: fc.nat(), does: fc.constantFrom(...kinds), value: fc.nat(999) });
  return fc.array(event, { minLength: 20, maxLength: 160, size: 'max' });
}

/** Each link is opened by only some, late, twice or never. */
function act(person, { does, value }, chat) {
  const { phone } = person;
  if (does === 'play') person.play(phone.season.round, value % 9);
  if (does === 'playLate') person.play(1 + (value % phone.season.round), value % 9);
  if (does === 'send') chat.push(post(person));
  if (does === 'open' && chat.length > 0) phone.open(chat.at(-1 - (value % chat.length)));
  if (does === 'openLast' && chat.length > 0) phone.open(chat.at(-1));
  if (does === 'next' && canClose(phone.season)) phone.next();
}

/** Everyone sends their own scores, and then opens those links and some older ones, each in another order. */
function catchUp(people, chat) {
  const links = [...people.map(post), ...chat.slice(0, 5)];
  for (const [at, { phone }] of people.entries()) phone.open(...links.slice(at), ...links.slice(0, at));
}

const EVERYDAY = ['play', 'play', 'playLate', 'send', 'send', 'open', 'openLast', 'openLast', 'next'];

it('gives 2 to 30 phones the same standings, with each score under its own round and person', () => {
  const stages = new Set();
  const anySize = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 6, max: 30 }));
  fc.assert(
    fc.property(anySize, anyEvents(...EVERYDAY, 'rename'), (size, events) => {
      const people = Array.from({ length: size }, (_, at) => new Person(new Member(at + 1, `J${at % 7}`)));
      const chat = [];
      for (const event of events) {
        const person = people[event.who % size];
        act(person, event, chat);
        if (event.does === 'rename') person.phone.identity.nickname = `J${event.value % 7}`;
      }
      catchUp(people, chat);

      const beaten = (round, score) => people.filter(({ bests }) => bests.get(round) < score).length;
      const expected = people
        .filter(({ bests }) => bests.size > 0)
        .map(({ phone: { identity }, bests }) => ({
          id: identity.id,
          nickname: identity.nickname,
          scores: ROUNDS.map((round) => bests.get(round)),
          points: [...bests].reduce((sum, [round, score]) => sum + 1 + beaten(round, score), 0),
        }))
        .sort((a, b) => b.points - a.points);
      for (const { phone } of people) {
        const standings = phone.season.standings.map((row) => {
          const scores = ROUNDS.map((round) => resultIn(row, round)?.score);
          return { id: row.id, nickname: row.nickname, scores, points: row.points };
        });
        expect([phone.record.stage, standings]).toEqual([people[0].phone.record.stage, expected]);
      }
      stages.add(people[0].phone.record.stage);
    }),
    { numRuns: 25 },
  );
  expect(stages.size).toBeGreaterThan(3);
});

it('gives each person one row, with their own best, through backups, handed-down phones, replays and renames', () => {
  let roundsAfterHandover = 0;
  const anyLife = anyEvents(...EVERYDAY, ...EVERYDAY, 'rename', 'backUp', 'move', 'shareReplay');
  fc.assert(
    fc.property(anyLife, (events) => {
      let made = 0;
      const newName = () => `P${++made}`;
      const people = [1, 2, 3].map(() => new Person(new Member(++made, newName())));
      const chat = [];
      const backUp = ({ phone: { record, attempts, identity } }) => structuredClone({ record, attempts, identity });

      /** The person restores a backup on a new phone, and someone else takes the old one, under their own nickname. */
      function move(person) {
        const { record, attempts, identity } = person.backup ?? backUp(person);
        const heir = new Person(person.phone);
        const entered = ROUNDS.filter(
          (round) => heir.phone.attempts[round - 1][0] || resultIn(heir.phone.season.own, round),
        );
        for (const round of [...entered, ...person.handedOver]) [person, heir].map((one) => one.handedOver.add(round));
        const { nickname } = person.phone.identity;
        heir.phone.identity.nickname = newName();
        person.phone = Object.assign(new Member(++made, nickname), { record, attempts });
        person.phone.identity.earlierIds = [identity.id, ...identity.earlierIds];
        person.backup = undefined;
        person.hasMoved = true;
        people.push(heir);
      }

      function shareReplay({ phone }, friend) {
        const result = resultIn(phone.season.own, 1);
        if (!result || friend.phone === phone) return;
        const row = anonymousRow({ code: `game${++made}`, score: result.score });
        phone.record = withOwnRow(phone.record, row.id, { ...phone.record.own, results: [result] });
        const results = [{ ...row.results[0], isFirsthand: true }];
        friend.phone.record = withPlayers(friend.phone.record, [{ ...row, results }]);
      }

      for (const event of events) {
        const person = people[event.who % people.length];
        act(person, event, chat);
        if (event.does === 'rename') person.phone.identity.nickname = newName();
        if (event.does === 'backUp') person.backup = backUp(person);
        if (event.does === 'move' && people.length < 6) move(person);
        if (event.does === 'shareReplay') shareReplay(person, people[event.value % people.length]);
      }
      catchUp(people, chat);

      for (const round of ROUNDS) {
        const [unsure, sure] = [true, false].map((is) =>
          people.filter(({ handedOver }) => handedOver.has(round) === is),
        );
        const expected = sure
          .filter(({ bests }) => bests.has(round))
          .map(({ phone, bests }) => [phone.identity.nickname, bests.get(round)]);
        roundsAfterHandover += sure.filter(({ hasMoved, bests }) => hasMoved && bests.has(round)).length;
        for (const { phone } of people) {
          const { season } = phone;
          const rows = roundOf(season, round)
            .leaderboard.filter(({ id }) => !unsure.some((other) => other.phone.identity.id === id))
            .map(({ id, score }) => [season.players.find((player) => player.id === id).nickname, score])
            // The replay of a round that changed hands is as unsure as its rows.
            .filter(([nickname]) => nickname || unsure.length === 0);
          expect(rows.sort()).toEqual(expected.sort());
        }
      }
    }),
    { numRuns: 75 },
  );
  expect(roundsAfterHandover).toBeGreaterThan(50);
});
