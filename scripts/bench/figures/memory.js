import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { botGame } from '../games.js';
import { SETTLE_MS } from '../phone.js';
import { ratioRow } from '../report.js';

/** @import { Phone } from '../phone.js' */

const PIECES = 2000;

/**
 * Runs in the page: one piece to a task, so that painting, effects and sound go on between them.
 * @param {string} plans as JSON, because V8 would keep the code of an array literal this long
 */
async function playPieces(plans) {
  /** @type {Record<string, string>} */
  const codes = { left: 'ArrowLeft', right: 'ArrowRight', turn: 'ArrowUp', hardDrop: 'Space' };
  for (const commands of JSON.parse(plans)) {
    for (const command of commands) {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: codes[command] ?? '' }));
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/**
 * Leaves the pause by `key`, plays, and weighs what the page holds when paused again.
 * @param {Phone} phone
 * @param {string} key
 * @param {string[][]} plans
 */
async function weighAfter(phone, key, plans) {
  await phone.page.keyboard.press(key);
  await phone.evaluate(playPieces, JSON.stringify(plans));
  // Not `phone.pause()`: its locator would put megabytes of Playwright's own on the heap.
  await phone.page.keyboard.press('KeyP');
  await sleep(SETTLE_MS);
  // What the first collection frees on one heap, script or DOM, can still hold objects on the other.
  for (let round = 0; round < 3; round++) await phone.page.requestGC();
  return { heap: (await phone.metric('JSHeapUsedSize')) / 1000, nodes: await phone.metric('Nodes') };
}

/** @type {import('../report.js').Figure} */
export function memory(onPhone) {
  const { saved, plans } = botGame(PIECES);
  return onPhone(async (phone) => {
    await phone.openGame({ settings: { pace: 'calm' } });
    await phone.page.keyboard.press('KeyP');
    // A first game's growth is mostly V8's compiled code, so it only warms up.
    await weighAfter(phone, 'KeyP', plans);
    const early = await weighAfter(phone, 'KeyR', plans.slice(0, PIECES / 2));
    const late = await weighAfter(phone, 'KeyP', plans.slice(PIECES / 2));
    const lines = await phone.page.getByTestId('lines').textContent();
    assert.equal(Number(lines?.replace(/\D/g, '')), saved.game.lines, "The page did not play the bot's game.");

    const of = 'after 1,000';
    return [
      ratioRow('Heap after 2,000 pieces of a second game', { value: late.heap, baseline: early.heap, of, unit: 'kB' }),
      ratioRow('DOM nodes at the same point', { value: late.nodes, baseline: early.nodes, of, unit: 'nodes' }),
    ];
  });
}
