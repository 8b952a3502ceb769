import { setTimeout as sleep } from 'node:timers/promises';
import { botGame, entriesFor, importTypeScript, LONG, SHORT } from '../games.js';
import { SETTLE_MS } from '../phone.js';
import { median, ratioRow } from '../report.js';

/** @import { Match } from '../../../src/model/match.ts' */

const { play } = await importTypeScript('./tests/support/games.ts');
const { withScores } = await importTypeScript('./tests/support/results.ts');

const ROUNDS = 9;

/**
 * The bot's game, left alone until the pieces pile up.
 * @param {number} pieces
 * @returns {Match}
 */
function finished(pieces) {
  const { match } = botGame(pieces);
  return withScores({ ...match, id: `finished-${pieces}`, game: play(match.game, 3_600_000) });
}

/**
 * Runs in the page: hands over a finished game as another tab's save, and watches the frames until its lesson is shown.
 * @param {[string, string][]} entries
 */
async function untilTheLesson(entries) {
  const nextFrame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
  const lesson = () => document.querySelector('[data-testid=lesson]')?.textContent;
  const before = lesson();
  for (const [key, text] of entries) localStorage.setItem(key, text);
  await nextFrame();
  dispatchEvent(new StorageEvent('storage'));
  const began = performance.now();
  // The first frames draw the result itself, as they do for any game.
  await nextFrame();
  let [last, missed] = [await nextFrame(), 0];
  while (!lesson() || lesson() === before) {
    const frame = await nextFrame();
    missed += Math.max(0, Math.round(((frame - last) * 60) / 1000) - 1);
    last = frame;
  }
  return { missed, ms: performance.now() - began };
}

/**
 * A short game comes first, so that neither length pays for compiling.
 * @param {import('../phone.js').Phone} phone
 * @param {Match} game
 */
async function find(phone, game) {
  await phone.openGame({ game: botGame(0).match });
  await phone.evaluate(untilTheLesson, entriesFor({ game: finished(20) }));
  await sleep(SETTLE_MS);
  await phone.slowCpu();
  return phone.evaluate(untilTheLesson, entriesFor({ game }));
}

/** @type {import('../report.js').Figure} */
export async function lesson(onPhone) {
  const [short, long] = [finished(SHORT), finished(LONG)];
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      short: await onPhone((phone) => find(phone, short)),
      long: await onPhone((phone) => find(phone, long)),
    });
  }
  const missed = median(rounds.map(({ long }) => long.missed));
  return [
    {
      figure: 'Frames dropped finding a 2,000-piece lesson, 4× CPU',
      measured: `${missed}`,
      target: '0',
      met: missed === 0,
    },
    ratioRow('Find a 2,000-piece lesson, 4× CPU', {
      value: median(rounds.map(({ long }) => long.ms)),
      baseline: median(rounds.map(({ short }) => short.ms)),
      of: '200 pieces',
      unit: 'ms',
      limit: 12,
    }),
  ];
}
