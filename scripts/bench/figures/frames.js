import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeFourLines, botGame, LONG } from '../games.js';
import { SETTLE_MS } from '../phone.js';
import { amount, medians } from '../report.js';

/** @import { Phone } from '../phone.js' */
/** @import { Figure } from '../report.js' */

const FRAMES_A_SECOND = 60;
/** The frame of the lock, in which the game is saved, and those that could be late because of it. */
const FRAMES_ROUND_A_SAVE = 6;
const SAVES = 3;
const WARM_UP_PIECES = 7;

/**
 * Runs in the page: drops the piece between two frames, and counts how many of the next `due` never come.
 * @param {{ due: number, frameMs: number }} watch
 */
async function missedAfterDrop({ due, frameMs }) {
  const nextFrame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
  await nextFrame();
  const first = await nextFrame();
  setTimeout(() => {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
  });
  let missed = due;
  while (Math.round(((await nextFrame()) - first) / frameMs) <= due) missed--;
  return missed;
}

/**
 * @param {Phone} phone
 * @param {number} due
 */
function dropAndCountMissed(phone, due) {
  return phone.evaluate(missedAfterDrop, { due, frameMs: 1000 / FRAMES_A_SECOND });
}

/**
 * Plays `game` at a slow CPU. A few pieces of another game come first, as they would have in real play:
 * the first lock after loading also pays for compiling all that it runs.
 * @param {Phone} phone
 * @param {{ game: object, settings?: object }} stage
 */
async function resumeSlowly(phone, { game, settings = {} }) {
  await phone.openGame({ game: { ...botGame(0).match, id: 'warm-up' }, settings });
  for (let piece = 0; piece < WARM_UP_PIECES; piece++) {
    if (piece === 0) await phone.resume();
    await phone.page.keyboard.press('Space');
    await sleep(300);
  }
  await phone.handOver(game);
  await phone.resume();
  await phone.slowCpu();
}

/**
 * @param {Phone} phone
 * @param {string} theme
 */
async function missedOnClear(phone, theme) {
  await resumeSlowly(phone, { game: beforeFourLines(), settings: { theme } });
  await sleep(SETTLE_MS);
  const missed = await dropAndCountMissed(phone, FRAMES_A_SECOND);
  assert.equal(await phone.lines(), 4);
  return missed;
}

/** @type {Figure} */
export async function clear(onPhone) {
  const themes = Object.entries({ Macio: 'soft', 'Doce 3D': 'candy', Voxel: 'voxel' });
  const missed = await medians(
    9,
    Object.fromEntries(themes.map(([name, theme]) => [name, () => onPhone((phone) => missedOnClear(phone, theme))])),
  );
  return Object.entries(missed).map(([name, frames]) => ({
    figure: `Frames dropped on a four-line clear in ${name}, 4× CPU`,
    measured: `${frames}`,
    target: '0',
    met: frames === 0,
  }));
}

/**
 * @param {Phone} phone
 * @param {import('../../../src/model/match.ts').Match} match
 */
async function missedOnSaves(phone, match) {
  await resumeSlowly(phone, { game: match });
  let missed = 0;
  for (let save = 0; save < SAVES; save++) {
    await sleep(600);
    missed += await dropAndCountMissed(phone, FRAMES_ROUND_A_SAVE);
  }
  const { data } = JSON.parse(await phone.evaluate(() => localStorage['blocos-de-bolso:game']));
  assert.ok(data.log && data.game.pieces >= match.game.pieces + SAVES, 'The drops were not saved with their log.');
  return missed;
}

/** Runs in the page: drops the piece, and times the stretch from the first read of storage to the last write. */
function timeOneSave() {
  const { getItem, setItem } = Storage.prototype;
  let [first, last] = [0, Number.NaN];
  Storage.prototype.getItem = function (key) {
    first ||= performance.now();
    return getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    last = performance.now();
  };
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
  return last - first;
}

/** @type {Figure} */
export async function autosave(onPhone) {
  const [fresh, long] = [botGame(0).match, botGame(LONG).match];
  const { early, late, alone } = await medians(5, {
    early: () => onPhone((phone) => missedOnSaves(phone, fresh)),
    late: () => onPhone((phone) => missedOnSaves(phone, long)),
    alone: () =>
      onPhone(async (phone) => {
        await resumeSlowly(phone, { game: long });
        await sleep(600);
        return phone.evaluate(timeOneSave);
      }),
  });
  return [
    {
      figure: 'Frames dropped on autosave after 2,000 pieces, 4× CPU',
      measured: `${late} in ${SAVES} saves (${early} in a new game)`,
      target: '0',
      met: late === 0,
    },
    {
      figure: 'That save alone, without the painting and sound',
      measured: amount(alone, 'ms'),
      target: 'under a frame',
      met: alone < 1000 / FRAMES_A_SECOND,
    },
  ];
}
