import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeFourLines } from '../games.js';

/** @import { Phone } from '../phone.js' */

const WATCH_MS = 3000;

/**
 * Counts from a trace, which also sees what no script asks for, such as a CSS animation on the compositor.
 * @param {Phone} phone
 */
async function countWakeUps({ page }) {
  const browser = page.context().browser();
  assert.ok(browser);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'],
  });
  await sleep(WATCH_MS);
  /** @type {{ traceEvents: { name: string }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  /** @param {string} wanted */
  const count = (wanted) => traceEvents.filter(({ name }) => name === wanted).length;
  return { drawn: count('DrawFrame'), callbacks: count('FireAnimationFrame'), timers: count('TimerFire') };
}

/** @type {import('../report.js').Figure} */
export async function paused(onPhone) {
  const { playing, resting } = await onPhone(async (phone) => {
    // The theme with moving scenery, paused after a celebration and with music on, has the most to stop.
    await phone.openGame({ game: beforeFourLines(), settings: { theme: 'voxel' } });
    await phone.resume();
    const [playing] = await Promise.all([
      countWakeUps(phone),
      sleep(WATCH_MS / 2).then(() => phone.page.keyboard.press('Space')),
    ]);
    await phone.pause();
    return { playing, resting: await countWakeUps(phone) };
  });
  assert.ok(Object.values(playing).every(Boolean), 'The trace does not see the frames and timers of a running game.');

  const frames = Math.max(resting.drawn, resting.callbacks);
  return [
    {
      figure: 'Frames and timers while paused, with no pad',
      measured: `${frames} frames, ${resting.timers} timers`,
      target: '0',
      met: frames + resting.timers === 0,
    },
  ];
}
