import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inDanger } from '../games.js';
import { medians, ratioRow } from '../report.js';

/** @import { Phone } from '../phone.js' */

const SECONDS = 4;
const WARM_UP_MS = 1000;
const KEYS_A_SECOND = 8;

/** Moves and turns, and a hard drop every two seconds. */
const STEERING = ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight'];
const KEYS = [...STEERING, ...STEERING, ...STEERING, 'Space'];

/**
 * Milliseconds of work in each second of `activity`.
 * @param {Phone} phone
 * @param {() => Promise<unknown>} activity
 */
async function busyRate(phone, activity = () => sleep(SECONDS * 1000)) {
  await sleep(WARM_UP_MS);
  const began = performance.now();
  const busy = await phone.busyDuring(activity);
  return (busy * 1000) / (performance.now() - began);
}

/** @param {Phone} phone */
async function pressKeys({ page }) {
  const began = performance.now();
  const presses = Array.from({ length: SECONDS * KEYS_A_SECOND }, (_, count) => KEYS[count % KEYS.length] ?? '');
  for (const [count, key] of presses.entries()) {
    await page.keyboard.press(key);
    await sleep(began + ((count + 1) * 1000) / KEYS_A_SECOND - performance.now());
  }
}

/** @param {Phone} phone */
async function loop(phone) {
  await phone.page.goto('loop.html');
  return busyRate(phone);
}

/**
 * @param {Phone} phone
 * @param {object} [game] resumed by a click from script, which starts no sound
 */
async function falling(phone, game) {
  await phone.openGame(game && { game });
  if (game)
    await phone.evaluate(() => /** @type {HTMLElement} */ (document.querySelector('bb-overlay .primary')).click());
  const busy = await busyRate(phone);
  await phone.expectPhase('playing');
  assert.equal(await phone.hasSound(), false, 'Sound started with no key pressed.');
  return busy;
}

/** @param {Phone} phone */
async function typing(phone) {
  await phone.openGame();
  await phone.page.keyboard.press('ArrowUp');
  const busy = await busyRate(phone, () => pressKeys(phone));
  await phone.expectPhase('playing');
  assert.equal(await phone.hasSound(), true, 'The sound was not on.');
  return busy;
}

/** @type {import('../report.js').Figure} */
export async function busy(onPhone) {
  const rates = await medians(5, {
    loop: () => onPhone(loop),
    falling: () => onPhone(falling),
    danger: () => onPhone((phone) => falling(phone, inDanger())),
    typing: () => onPhone(typing),
  });
  const against = { baseline: rates.loop, of: 'loop', unit: 'ms/s' };
  return [
    ratioRow('Busy while a piece falls, before any sound', { ...against, value: rates.falling, limit: 0.1 }),
    ratioRow('The same under the danger warning', { ...against, value: rates.danger, limit: 0.1 }),
    ratioRow('Busy at 8 keys a second, sound on', { ...against, value: rates.typing, limit: 0.7 }),
  ];
}
