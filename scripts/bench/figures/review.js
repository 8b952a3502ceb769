import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../../wait-for.js';
import { botGame, importTypeScript } from '../games.js';
import { SETTLE_MS } from '../phone.js';
import { amount, medians, ratioRow } from '../report.js';
import { repaintLoop } from './play.js';

/** @import { SavedGame } from '../../../src/model/saved-game.ts' */

const { verdictOf } = await importTypeScript('./src/analysis/judge.ts');
const { reviewOf } = await importTypeScript('./src/analysis/review.ts');
const { ghostOf } = await importTypeScript('./src/engine/board.ts');
const { spawn } = await importTypeScript('./src/engine/piece.ts');
const { encode } = await importTypeScript('./src/replay/code.ts');
const { entriesOf } = await importTypeScript('./src/replay/log.ts');
const { modelledGame, PLAYERS } = await importTypeScript('./tests/support/players.ts');

const ROUNDS = 3;
const VERDICT_MS = 150;

/** @param {SavedGame} match */
function linkTo({ game, log }) {
  return `./#${encode({ seed: log?.seed, pace: game.pace, entries: entriesOf(log) })}`;
}

/** The first game of a modelled player that has about 100 pieces. It has mistakes enough for every playout to run. */
function humanGame() {
  for (let seed = 1; ; seed++) {
    const { saved } = modelledGame(PLAYERS.casual, seed);
    if (saved.game.pieces >= 100 && saved.game.pieces <= 105) return saved;
  }
}

/** Runs in the page: holds back the worker's job, and provides `runReview` to let it go and wait for the answer. */
function holdWorker() {
  const { postMessage } = Worker.prototype;
  /** @this {Worker} @param {unknown} job */
  Worker.prototype.postMessage = function (job) {
    const runReview = () =>
      new Promise((resolve) => {
        this.addEventListener('message', () => resolve(true));
        postMessage.call(this, job);
      });
    // A later message only releases Comlink's proxy.
    if (!('runReview' in window)) Object.assign(window, { runReview });
  };
}

/**
 * The CPU time of the whole page's process, with the replay paused. That includes the threads that compile the code.
 * @param {import('../phone.js').Phone} phone
 * @param {string} link
 */
async function timeReview(phone, link) {
  await phone.page.addInitScript(holdWorker);
  await phone.page.goto(link);
  await waitFor('the worker', () => phone.evaluate(() => 'runReview' in window));
  await phone.page.keyboard.press('KeyP');
  await sleep(SETTLE_MS);
  const before = await phone.metric('ProcessTime');
  await phone.evaluate(() => Reflect.get(window, 'runReview')());
  return 1000 * ((await phone.metric('ProcessTime')) - before);
}

/** The first game in which the costliest piece, dropped where it spawns, needs playouts for its verdict. */
function gameToTry() {
  for (let seed = 1; ; seed++) {
    const { saved, replay } = modelledGame(PLAYERS.casual, seed);
    const [worst] = reviewOf(replay).mistakes;
    const verdict = worst && verdictOf(worst, ghostOf(worst.position.board, spawn(worst.position.kind)));
    if (verdict === 'noBetter' || verdict === 'better') return saved;
  }
}

/**
 * The CPU time of the page's process from the drop to the verdict.
 * @param {import('../phone.js').Phone} phone
 * @param {string} link
 */
async function timeVerdict(phone, link) {
  const { page } = phone;
  await page.addInitScript(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      terminate.call(this);
      setTimeout(() => dispatchEvent(new Event('judged')));
    };
  });
  await page.goto(link);
  await page.getByTestId('lesson').click();
  await sleep(SETTLE_MS);
  await page.getByRole('button', { name: 'Tente você' }).click();
  await sleep(SETTLE_MS);
  const judged = phone.evaluate(() => new Promise((resolve) => addEventListener('judged', () => resolve(true))));
  const before = await phone.metric('ProcessTime');
  await page.keyboard.press('Space');
  await judged;
  return 1000 * ((await phone.metric('ProcessTime')) - before);
}

/** @type {import('../report.js').Figure} */
export async function review(onPhone) {
  const timed = (/** @type {SavedGame} */ saved) => () => onPhone((phone) => timeReview(phone, linkTo(saved)));
  const { loop, human, short, long, verdict } = await medians(ROUNDS, {
    loop: () => onPhone(repaintLoop),
    human: timed(humanGame()),
    short: timed(botGame(200).saved),
    long: timed(botGame(2000).saved),
    verdict: () => onPhone((phone) => timeVerdict(phone, linkTo(gameToTry()))),
  });
  return [
    ratioRow('Review 100 pieces', { value: human, baseline: 10 * loop, of: '10 s of loop', unit: 'ms', limit: 1 }),
    ratioRow('Review 2,000 pieces', { value: long, baseline: short, of: '200 pieces', unit: 'ms', limit: 12 }),
    {
      figure: 'Verdict on a try',
      measured: amount(verdict, 'ms'),
      target: `≤ ${VERDICT_MS} ms`,
      met: verdict <= VERDICT_MS,
    },
  ];
}
