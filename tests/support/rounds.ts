import { linkFor } from '../../src/model/season/outgoing.ts';
import { newSeason, withLink, withOwnRow, withSent, withStage } from '../../src/model/season/season.ts';
import { roundOf, viewOf, withNames } from '../../src/model/season/view.ts';
import { atOnce } from '../../src/replay/at-once.ts';
import { placementsOf } from '../../src/replay/coded-placements.ts';
import { entriesOf } from '../../src/replay/log.ts';
import { decodeLinks, encodeLink } from '../../src/replay/round-link.ts';

export const KEY = { seed: 1, pace: 'original' };

export function replayOf({ game, log }) {
  return { seed: log.seed, pace: game.pace, entries: entriesOf(log) };
}

export function placementsOfGame(saved) {
  return atOnce(placementsOf(replayOf(saved)));
}

export function idOf(number) {
  return number.toString(16).padStart(8, '0');
}

/** `scores` is the first round's, or a list with one for each round and `null` where there is none. */
export function rowOf(number, nickname, scores, { attempt = 1, revision = 1 } = {}) {
  const results = [scores].flat().flatMap((score, at) => (score === null ? [] : { round: at + 1, score, attempt }));
  return { id: idOf(number), nickname, revision, results };
}

/** A link at the stage of its longest row. */
export function linkWith(...rows) {
  return { ...KEY, stage: Math.max(1, ...rows.flatMap(({ results }) => results.map(({ round }) => round))), rows };
}

/** The code that the player of a finished game would send, knowing of `others`. */
export function linkCode(saved, { nickname = '', attempt = 1, id = 1, others = [] } = {}) {
  const rows = [rowOf(id, nickname, saved.game.score, { attempt }), ...others];
  return encodeLink({
    seed: saved.log.seed,
    pace: saved.game.pace,
    stage: 1,
    rows,
    placements: placementsOfGame(saved),
  });
}

/** The first link in a text that opens, or else the first refusal. */
export function readLink(text) {
  const links = atOnce(decodeLinks(text));
  return links.find((link) => typeof link !== 'string') ?? links[0] ?? 'missing';
}

/** A leaderboard or the standings as text, such as "1 Ana 300, 2 Você 200". */
export function drawTable(rows) {
  return rows.map(({ place, name, score, points }) => `${place} ${name} ${score ?? points}`).join(', ');
}

/** One member of a group, in one season, with no storage and no clock. */
export class Member {
  record = newSeason(KEY);
  attempts = [[], [], [], [], []];

  constructor(number, nickname = '') {
    this.identity = { id: idOf(number), earlierIds: [], sentLinks: [], nickname };
  }

  get season() {
    return viewOf(this.record, this.identity, this.attempts);
  }

  get round() {
    return roundOf(this.season);
  }

  table(round) {
    return drawTable(roundOf(this.season, round).leaderboard);
  }

  play(...scores) {
    return this.playIn(Math.min(5, this.record.stage), ...scores);
  }

  playIn(round, ...scores) {
    const games = this.attempts[round - 1];
    for (const score of scores) {
      this.last = { id: `game-${round}-${games.length}`, score, over: true };
      games.push(this.last);
    }
    return this;
  }

  next(stage = this.record.stage + 1) {
    this.record = withStage(this.record, stage, (round) => this.attempts[round - 1].map(({ id }) => id));
    return this;
  }

  open(...links) {
    for (const link of links) {
      this.record = withLink(this.record, link);
      this.record = withNames(this.next(link.stage).season);
    }
    return this;
  }

  send() {
    const { season } = this;
    const link = linkFor(season);
    this.record = withSent(withOwnRow(this.record, this.identity.id, season.own), { ...link, ...season.own });
    return link;
  }
}

export const NAMES = ['Ana', 'Bia', 'Carla', 'Davi', 'Edu', 'Fê', 'Gil', ''];

/** From the scores of each of `NAMES`, such as `{ Ana: 300, Bia: [200, 50] }`. */
export function linkOfScores(scores) {
  return linkWith(...Object.entries(scores).map(([name, each]) => rowOf(2 + NAMES.indexOf(name), name, each)));
}

/** Someone who made `own` in the first round, and then opened a link with `others`. */
export function playerWith(own, others, nickname = 'Zé') {
  const member = new Member(1, nickname).play(...own);
  return Object.keys(others).length > 0 ? member.open(linkOfScores(others)) : member;
}
