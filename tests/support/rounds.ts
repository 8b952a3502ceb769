import { newRound, withAttempts, withLink, withOwnRun, withSent } from '../../src/model/round.ts';
import { linkOf, tableOf } from '../../src/model/table.ts';
import { atOnce } from '../../src/replay/at-once.ts';
import { entriesOf } from '../../src/replay/log.ts';
import { decodeLinks, encodeLink } from '../../src/replay/round-link.ts';
import { runOf } from '../../src/replay/run.ts';

export const KEY = { seed: 1, pace: 'original' };

export function replayOf({ game, log }) {
  return { seed: log.seed, pace: game.pace, entries: entriesOf(log) };
}

export function runOfGame(saved) {
  return atOnce(runOf(replayOf(saved)));
}

export function idOf(number) {
  return number.toString(16).padStart(8, '0');
}

export function rowOf(number, nickname, score, rest = {}) {
  return { id: idOf(number), nickname, revision: 1, score, attempt: 1, ...rest };
}

/** The code that the player of a finished match would send, knowing of `others`. */
export function linkCode(saved, { nickname = '', attempt = 1, id = 1, others = [] } = {}) {
  const rows = [rowOf(id, nickname, saved.game.score, { attempt }), ...others];
  return encodeLink({ seed: saved.log.seed, pace: saved.game.pace, rows, run: runOfGame(saved) });
}

/** The first link in a text that opens, or else the first refusal. */
export function readLink(text) {
  const links = atOnce(decodeLinks(text));
  return links.find((link) => typeof link !== 'string') ?? links[0] ?? 'missing';
}

/** A table as text, such as "1 Ana 300, 2 Você 200". */
export function drawTable(table) {
  return table.map(({ place, name, score }) => `${place} ${name} ${score}`).join(', ');
}

/** One member of a group, with no storage and no clock. */
export class Member {
  round = newRound(KEY);

  constructor(number, nickname = '') {
    this.identity = { id: idOf(number), ids: [idOf(number)], sent: [], nickname };
  }

  get table() {
    return tableOf(this.round, this.identity);
  }

  play(...scores) {
    for (const score of scores) {
      this.last = { id: `game-${this.round.attempts.length}`, score, over: true };
      this.round = withAttempts(this.round, [this.last]);
    }
    return this;
  }

  finish(run) {
    this.round = withOwnRun(this.play(run.score).round, run);
    return this;
  }

  open(...links) {
    for (const link of links) this.round = withLink(this.round, link, ({ id }) => this.identity.ids.includes(id));
    return this;
  }

  send() {
    const link = linkOf(this.round, this.table);
    this.round = withSent(this.round, link.rows[0]);
    return link;
  }
}
