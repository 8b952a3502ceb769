import assert from 'node:assert/strict';
import { BUDGETS, weigh } from '../../budgets.js';
import { amount, medians, ratioRow } from '../report.js';

/** @import { Figure } from '../report.js' */

/** @type {Figure} */
export async function bytes() {
  const spent = weigh('dist');
  /** @type {(figure: string, budget: keyof typeof BUDGETS) => import('../report.js').Row} */
  const row = (figure, budget) => ({
    figure,
    measured: amount(spent[budget] / 1000, 'kB'),
    target: `≤ ${amount(BUDGETS[budget] / 1000, 'kB')}`,
    met: spent[budget] <= BUDGETS[budget],
  });
  return [row('Gzip bytes before the first piece', 'firstPiece'), row('All that is precached, gzip', 'precache')];
}

/** Runs in the page. Marks the first block drawn on the board, which is the only canvas twice as tall as wide. */
function markFirstBlock() {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    Reflect.apply(drawImage, this, args);
    if (!this.canvas.isConnected || Math.round(this.canvas.height / this.canvas.width) !== 2) return;
    performance.mark('block');
    prototype.drawImage = drawImage;
  };
}

/**
 * Runs in the page: when a paint or a mark happened, or will.
 * @param {string} name
 * @returns {Promise<number>}
 */
function timeOf(name) {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntriesByName(name)) resolve(startTime);
    });
    for (const type of ['paint', 'mark']) observer.observe({ type, buffered: true });
  });
}

/**
 * @param {import('../phone.js').Phone} phone
 * @param {string} path
 */
async function firstPaint(phone, path) {
  await phone.page.addInitScript(markFirstBlock);
  await phone.slowNetwork();
  await phone.slowCpu();
  await phone.page.goto(path);
  return phone.evaluate(timeOf, 'first-contentful-paint');
}

/** @type {Figure} */
export async function start(onPhone) {
  const { game, blank } = await medians(9, {
    blank: () => onPhone((phone) => firstPaint(phone, 'blank.html')),
    game: () =>
      onPhone(async (phone) => {
        const painted = await firstPaint(phone, './');
        assert.ok((await phone.evaluate(timeOf, 'block')) <= painted, 'The first paint had no piece in it.');
        return painted;
      }),
  });
  return [ratioRow('Time to the first piece', { value: game, baseline: blank, of: 'blank', unit: 'ms', limit: 1.7 })];
}
