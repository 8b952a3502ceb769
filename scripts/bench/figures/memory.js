import assert from 'node:assert/strict';
import { botGame, LONG } from '../games.js';
import { ratioRow } from '../report.js';

/** @import { Command } from '../../../src/engine/types.ts' */

/**
 * Runs in the page: one piece to a task, so that painting, effects and sound go on between them.
 * @param {Command[][]} plans
 */
async function play(plans) {
  /** @type {Partial<Record<Command, string>>} */
  const codes = { left: 'ArrowLeft', right: 'ArrowRight', turn: 'ArrowUp', hardDrop: 'Space' };
  for (const commands of plans) {
    for (const command of commands) {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: codes[command] ?? '' }));
    }
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/**
 * Plays on from the pause, and weighs what the page holds when paused again.
 * @param {import('../phone.js').Phone} phone
 * @param {Command[][]} plans
 */
async function weighAfter(phone, plans) {
  await phone.resume();
  await phone.evaluate(play, plans);
  await phone.pause();
  // What the first collection frees on one heap, script or DOM, can still hold objects on the other.
  for (let round = 0; round < 3; round++) await phone.page.requestGC();
  return { heap: (await phone.metric('JSHeapUsedSize')) / 1000, nodes: await phone.metric('Nodes') };
}

/** @type {import('../report.js').Figure} */
export function memory(onPhone) {
  const { match, plans } = botGame(2 * LONG);
  return onPhone(async (phone) => {
    await phone.openGame({ game: botGame(0).match });
    const early = await weighAfter(phone, plans.slice(0, LONG));
    const late = await weighAfter(phone, plans.slice(LONG));
    assert.equal(await phone.lines(), match.game.lines, "The page did not play the bot's game.");

    // Against a shorter game, this would mostly measure V8 warming up.
    const against = { of: 'after 2,000', limit: 1.05 };
    return [
      ratioRow('Heap after 4,000 pieces', { ...against, value: late.heap, baseline: early.heap, unit: 'kB' }),
      ratioRow('DOM nodes after 4,000 pieces', { ...against, value: late.nodes, baseline: early.nodes, unit: 'nodes' }),
    ];
  });
}
