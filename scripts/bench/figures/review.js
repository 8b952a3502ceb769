import { waitFor } from '../../wait-for.js';
import { botGame, importTypeScript } from '../games.js';
import { medians, ratioRow } from '../report.js';
import { repaintLoop } from './play.js';

/** @import { Match } from '../../../src/model/match.ts' */

const { encode } = await importTypeScript('./src/replay/code.ts');
const { entriesOf } = await importTypeScript('./src/replay/log.ts');
const { modelledGame, PLAYERS } = await importTypeScript('./tests/support/players.ts');

const ROUNDS = 3;

/** @param {Match} match */
function linkTo({ game, log }) {
  return `./#${encode({ seed: log?.seed, pace: game.pace, entries: entriesOf(log) })}`;
}

/** The first game of a modelled player that has about 100 pieces. It has mistakes enough for every playout to run. */
function humanGame() {
  for (let seed = 1; ; seed++) {
    const { match } = modelledGame(PLAYERS.casual, seed);
    if (match.game.pieces >= 100 && match.game.pieces <= 105) return match;
  }
}

/** Runs in the page: notes how long a worker takes from its creation to its first answer. */
function timeWorkers() {
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} given */
    constructor(...given) {
      const start = performance.now();
      super(...given);
      this.addEventListener('message', () => performance.measure('worker', { start }), { once: true });
    }
  };
}

/**
 * The worker never waits, so its time is at least its CPU. That includes starting it and compiling its code.
 * @param {import('../phone.js').Phone} phone
 * @param {string} link
 */
async function timeReview(phone, link) {
  await phone.page.addInitScript(timeWorkers);
  await phone.page.goto(link);
  const duration = () => phone.evaluate(() => performance.getEntriesByName('worker')[0]?.duration ?? 0);
  await waitFor('the review', duration);
  return duration();
}

/** @type {import('../report.js').Figure} */
export async function review(onPhone) {
  const timed = (/** @type {Match} */ match) => () => onPhone((phone) => timeReview(phone, linkTo(match)));
  const { loop, human, short, long } = await medians(ROUNDS, {
    loop: () => onPhone(repaintLoop),
    human: timed(humanGame()),
    short: timed(botGame(200).match),
    long: timed(botGame(2000).match),
  });
  return [
    ratioRow('Review 100 pieces', { value: human, baseline: 10 * loop, of: '10 s of loop', unit: 'ms', limit: 1 }),
    ratioRow('Review 2,000 pieces', { value: long, baseline: short, of: '200 pieces', unit: 'ms', limit: 12 }),
  ];
}
