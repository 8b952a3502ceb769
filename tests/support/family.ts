import { messageOf } from '../../src/features/rounds/message.ts';
import { lackedBy } from '../../src/model/season/outgoing.ts';
import { canClose, hasUnsent } from '../../src/model/season/view.ts';
import { encodeLink } from '../../src/replay/round-link.ts';
import { Member, readLink } from './rounds.ts';

/** Each one's usual score, how often they look at the chat, and how many attempts they make at most. */
const FAMILY = [
  ['Caio', 9000, 0.9, 3],
  ['Ana', 6000, 0.8, 2],
  ['Pai', 2200, 0.5, 2],
  ['Bia', 1800, 0.7, 3],
  ['Vó', 380, 0.6, 2],
];
const DAYS_IN_A_ROUND = 4;

/**
 * The chat of a modelled family over a season. Each opens only the last link that they see, and sends when the game
 * offers to. A post has its text, and what its sender knew.
 */
export function familyChat(seed) {
  let state = seed * 7919;
  function chance() {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  const people = FAMILY.map(([nickname, usual, looks, tries], at) => {
    return { nickname, usual, looks, tries, record: Math.round(1.1 * usual), phone: new Member(at + 1, nickname) };
  });
  const chat = [];

  function post({ nickname, phone, record }, lacked) {
    const { season } = phone;
    const text = messageOf(season, { record, lacked, heights: [2, 3, 5, 4, 8, 12, 15, 20] });
    chat.push({ nickname, text, season, record, link: readLink(encodeLink(phone.send())) });
  }

  function play(person, round = person.phone.season.round) {
    const score = Math.round(person.usual * (0.5 + 0.8 * chance()));
    person.phone.playIn(round, score);
    person.record = Math.max(person.record, score);
  }

  /** A link that came in the last moments has not loaded yet, so replies cross. */
  function visit(person, day) {
    const { phone } = person;
    const { link } = chat.at(chance() < 0.25 && chat.length > 1 ? -2 : -1);
    phone.open(link);
    const lacked = lackedBy(link, phone.season);
    if (day >= phone.record.stage * DAYS_IN_A_ROUND && canClose(phone.season)) phone.next();
    const skipped = phone.attempts.findIndex((games) => games.length === 0) + 1;
    if (skipped > 0 && skipped < phone.record.stage && chance() < 0.5) play(person, skipped);
    else if (!phone.season.isOver && phone.round.attempts.length < person.tries) play(person);
    if (hasUnsent(phone.season)) post(person);
    else if (lacked.length > 0 && chance() < 0.5) post(person, lacked);
  }

  play(people[1]);
  post(people[1]);
  for (let day = 0; day < 6 * DAYS_IN_A_ROUND; day++) {
    const turn = people.map((person) => [chance(), person]).sort(([a], [b]) => a - b);
    for (const [, person] of turn) if (chance() < 0.7 * person.looks) visit(person, day);
  }
  return chat;
}
