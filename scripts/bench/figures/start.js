import assert from 'node:assert/strict';
import { botGame } from '../games.js';
import { medians, ratioRow } from '../report.js';

/** @import { Phone } from '../phone.js' */
/** @import { Figure } from '../report.js' */

const ROUNDS = 11;
const SAVED_PIECES = 40;

/**
 * Runs in the page. Marks the first block drawn on the board, which is the only canvas twice as tall as wide. With
 * `press`, it then presses the main button, still before that frame is shown, and marks it if the game answers.
 * @param {boolean} press
 */
function markFirstBlock(press) {
  function pressMainButton() {
    const state = () => `${document.querySelector('main')?.dataset.phase} ${localStorage['blocos-de-bolso:game']}`;
    const before = state();
    const resume = document.querySelector('bb-overlay .primary');
    if (resume instanceof HTMLElement) resume.click();
    else
      document
        .querySelector('[data-action=hardDrop]')
        ?.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    performance.mark(state() === before ? 'ignored' : 'answered');
  }

  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    Reflect.apply(drawImage, this, args);
    if (!this.canvas.isConnected || Math.round(this.canvas.height / this.canvas.width) !== 2) return;
    performance.mark('block');
    prototype.drawImage = drawImage;
    if (press) queueMicrotask(pressMainButton);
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
 * @param {Phone} phone
 * @param {string} path
 * @param {boolean} press a press costs time, so it is tried in a start of its own, which is not timed
 */
async function firstFrame(phone, path, press) {
  await phone.page.addInitScript(markFirstBlock, press);
  await phone.slowCpu();
  await phone.page.goto(path);
  const shown = await phone.evaluate(timeOf, 'first-contentful-paint');
  if (path === './') assert.ok((await phone.evaluate(timeOf, 'block')) <= shown, 'The first frame had no piece in it.');
  const answers = await phone.evaluate(() => performance.getEntriesByName('answered').length);
  assert.equal(answers, press ? 1 : 0, 'The first frame ignored a press.');
  return shown;
}

/**
 * @param {Phone} phone
 * @param {string} path
 */
async function firstVisit(phone, path, press = false) {
  await phone.slowNetwork();
  return firstFrame(phone, path, press);
}

/**
 * Visits once, which installs the game, and then opens it in a new tab.
 * @param {Phone} phone
 * @param {{ path?: string, game?: object, press?: boolean }} start
 */
async function laterStart(phone, { path = './', game, press = false }) {
  if (path === './') await phone.openGame(game && { game });
  else await phone.page.goto(path);
  // The first visit's own game would be saved on leaving.
  if (!game) await phone.evaluate(() => Object.assign(Storage.prototype, { setItem() {} }) && undefined);
  const tab = await phone.replaceTab();
  const shown = await firstFrame(tab, path, press);
  if (path === './') {
    await tab.expectPhase(game && !press ? 'paused' : 'playing');
    assert.ok(await tab.evaluate(() => !!navigator.serviceWorker.controller), 'The worker did not serve the page.');
  }
  return shown;
}

/** @type {Figure} */
export async function start(onPhone) {
  await onPhone((phone) => firstVisit(phone, './', true));
  const { game, blank } = await medians(ROUNDS, {
    blank: () => onPhone((phone) => firstVisit(phone, 'blank.html')),
    game: () => onPhone((phone) => firstVisit(phone, './')),
  });
  return [ratioRow('First visit', { value: game, baseline: blank, of: 'blank', unit: 'ms', limit: 1.7 })];
}

/** @type {Figure} */
export async function installed(onPhone) {
  const game = botGame(SAVED_PIECES).match;
  for (const stored of [{}, { game }]) await onPhone((phone) => laterStart(phone, { ...stored, press: true }));
  const { blank, fresh, saved } = await medians(ROUNDS, {
    blank: () => onPhone((phone) => laterStart(phone, { path: 'blank.html' })),
    fresh: () => onPhone((phone) => laterStart(phone, {})),
    saved: () => onPhone((phone) => laterStart(phone, { game })),
  });
  const against = { baseline: blank, of: 'blank', unit: 'ms', limit: 2.5 };
  return [
    ratioRow('Installed, new game', { ...against, value: fresh }),
    ratioRow('Installed, saved game', { ...against, value: saved }),
  ];
}
