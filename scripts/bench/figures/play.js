import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { SETTLE_MS } from '../phone.js';
import { compare } from '../report.js';

/** @import { Phone } from '../phone.js' */
/** @import { Figure } from '../report.js' */

const WATCH_MS = 4000;
const KEY_INTERVAL_MS = 125;
/** Moves and turns, and a hard drop: two seconds of play. */
const STEERING = ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight'];
const KEYS = [...STEERING, ...STEERING, ...STEERING, 'Space'];

/** @param {Phone} phone */
async function pressKeys({ page }) {
  const began = performance.now();
  for (const [count, key] of [...KEYS, ...KEYS].entries()) {
    await page.keyboard.press(key);
    await sleep(began + (count + 1) * KEY_INTERVAL_MS - performance.now());
  }
}

/**
 * Milliseconds of main-thread work in each second of `activity`.
 * @param {Phone} phone
 * @param {() => Promise<unknown>} activity
 */
async function busyRate(phone, activity = () => sleep(WATCH_MS)) {
  await sleep(SETTLE_MS);
  const began = performance.now();
  const busy = await phone.busyDuring(activity);
  return (busy * 1000) / (performance.now() - began);
}

/** @param {Phone} phone */
export async function repaintLoop(phone) {
  await phone.page.goto('loop.html');
  return busyRate(phone);
}

/** @type {Figure} */
export async function play(...builds) {
  const method = { baseline: repaintLoop, of: 'loop', unit: 'ms/s', rounds: 3 };
  const falling = await compare('CPU while a piece falls, before any sound', builds, {
    ...method,
    limit: 0.1,
    async game(phone) {
      await phone.openGame();
      const busy = await busyRate(phone);
      await phone.pause();
      return busy;
    },
  });
  const steering = await compare('CPU at 8 keys a second, with sound', builds, {
    ...method,
    async game(phone) {
      await phone.openGame();
      await phone.page.keyboard.press('ArrowUp');
      const busy = await busyRate(phone, () => pressKeys(phone));
      await phone.pause();
      return busy;
    },
  });
  return [...falling, ...steering];
}

/**
 * Counts from a trace, which also sees what no script asks for, such as a CSS animation on the compositor.
 * @param {Phone} phone
 * @param {() => Promise<unknown>} activity
 */
async function countWakeUps({ page }, activity) {
  const browser = page.context().browser();
  assert.ok(browser);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'],
  });
  await activity();
  /** @type {{ traceEvents: { name: string }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  /** @param {string} wanted */
  const count = (wanted) => traceEvents.filter(({ name }) => name === wanted).length;
  return { frames: Math.max(count('DrawFrame'), count('FireAnimationFrame')), timers: count('TimerFire') };
}

/** @type {Figure} */
export function paused(onPhone) {
  return onPhone(async (phone) => {
    // The theme with moving scenery, with the music on, has the most to stop.
    await phone.openGame({ settings: { theme: 'voxel' } });
    const playing = await countWakeUps(phone, () => pressKeys(phone));
    assert.ok(
      playing.frames > 0 && playing.timers > 0,
      'The trace does not see the frames and timers of a running game.',
    );
    await phone.pause();
    // The first pause says that the game now works offline, and that notice has a timer.
    await phone.page.getByText('Pronto para jogar sem internet').waitFor({ state: 'hidden' });
    await sleep(SETTLE_MS);
    const { frames, timers } = await countWakeUps(phone, () => sleep(WATCH_MS));
    const measured = `${frames} frames, ${timers} timers`;
    return [{ figure: 'Frames and timers while paused', measured, target: '0', met: frames + timers === 0 }];
  });
}
