import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { compare } from '../report.js';

/** @import { Phone } from '../phone.js' */
/** @import { Figure } from '../report.js' */

const METHOD = { of: 'blank', unit: 'ms', rounds: 7 };
/** A game of 56 pieces, in a format that every release with challenges opens. */
const CHALLENGE = JSON.parse(readFileSync('tests/fixtures/challenges-v1.json', 'utf8'))[1].code;

/** The fifth round, with 30 players and a game of 97 pieces. */
const SEASON = JSON.parse(readFileSync('tests/fixtures/round-links-v3.json', 'utf8'))[2].code;

/** Runs in the page. Marks the end of the frames in which the first block is drawn, and the first dialog opens. */
function addMarks() {
  /** @param {string} name */
  const markAfterFrame = (name) => requestAnimationFrame(() => setTimeout(() => performance.mark(name)));
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    Reflect.apply(drawImage, this, args);
    // The board is the only canvas twice as tall as it is wide.
    if (!this.canvas.isConnected || Math.round(this.canvas.height / this.canvas.width) !== 2) return;
    CanvasRenderingContext2D.prototype.drawImage = drawImage;
    performance.mark('block');
  };
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    showModal.call(this);
    markAfterFrame('dialog');
  };
}

/**
 * Runs in the page: when a paint or a mark happened, or will.
 * @param {string} name
 * @returns {Promise<number>}
 */
function timeOf(name) {
  return new Promise((resolve, reject) => {
    const observer = new PerformanceObserver((list) => {
      for (const { startTime } of list.getEntriesByName(name)) resolve(startTime);
    });
    for (const type of ['paint', 'mark']) observer.observe({ type, buffered: true });
    setTimeout(() => reject(new Error(`The page never reached '${name}'.`)), 30_000);
  });
}

/**
 * Opens an address with a slow CPU, and gives the time of its first frame.
 * @param {Phone} phone
 * @param {string} path
 */
async function firstFrame(phone, path) {
  await phone.page.addInitScript(addMarks);
  await phone.slowCpu();
  await phone.page.goto(path);
  return phone.evaluate(timeOf, 'first-contentful-paint');
}

/** @param {Phone} phone */
export async function firstPiece(phone) {
  const shown = await firstFrame(phone, './');
  assert.ok((await phone.evaluate(timeOf, 'block')) <= shown, 'The first frame had no piece in it.');
  return shown;
}

/** @param {Phone} phone */
async function blankFirstVisit(phone) {
  await phone.slowNetwork();
  return firstFrame(phone, 'blank.html');
}

/** @type {Figure} */
export async function start(...builds) {
  const firstVisit = await compare('First visit', builds, {
    ...METHOD,
    baseline: blankFirstVisit,
    async game(phone) {
      await phone.slowNetwork();
      return firstPiece(phone);
    },
  });
  const installed = await compare('Installed start, with a saved game', builds, {
    ...METHOD,
    async baseline(phone) {
      await phone.page.goto('blank.html');
      return firstFrame(await phone.replaceTab(), 'blank.html');
    },
    async game(phone) {
      await phone.openGame();
      for (const key of ['Space', 'Space', 'Space', 'KeyP']) await phone.page.keyboard.press(key);
      const tab = await phone.replaceTab();
      const shown = await firstPiece(tab);
      await tab.expectPaused();
      return shown;
    },
  });
  return [...firstVisit, ...installed];
}

/** @type {Figure} */
export async function link(onPhone, other) {
  /**
   * @param {string} figure
   * @param {string} code
   * @param {Parameters<Figure>} builds
   */
  const measure = (figure, code, builds) =>
    compare(figure, builds, {
      ...METHOD,
      baseline: blankFirstVisit,
      async game(phone) {
        await phone.slowNetwork();
        await firstFrame(phone, `./#${code}`);
        const shown = await phone.evaluate(timeOf, 'dialog');
        await phone.page.getByRole('button', { name: 'Aceitar o desafio' }).waitFor();
        return shown;
      },
    });
  return [
    ...(await measure("From a challenge's link to its screen, first visit", CHALLENGE, [onPhone, other])),
    // The other build may be from before seasons.
    ...(await measure('The same for 30 players in the fifth round', SEASON, [onPhone])),
  ];
}
