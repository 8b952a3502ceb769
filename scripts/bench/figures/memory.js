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

/**
 * Plays the bot's game from its start, and weighs the page halfway and at the end.
 * @param {import('../phone.js').Phone} phone
 */
async function weighGame(phone) {
  const { match, plans } = botGame(2 * LONG);
  const early = await weighAfter(phone, plans.slice(0, LONG));
  const late = await weighAfter(phone, plans.slice(LONG));
  assert.equal(await phone.lines(), match.game.lines, "The page did not play the bot's game.");
  return {
    heap: { value: late.heap, baseline: early.heap, unit: 'kB' },
    nodes: { value: late.nodes, baseline: early.nodes, unit: 'nodes' },
  };
}

/** @type {import('../report.js').Figure} */
export function memory(onPhone) {
  return onPhone(async (phone) => {
    await phone.openGame({ game: botGame(0).match });
    const first = await weighGame(phone);
    // V8 is still compiling what runs once a piece until well past the 2,000th, and that code is on the heap.
    await phone.handOver({ ...botGame(0).match, id: 'second' });
    const second = await weighGame(phone);

    const against = { of: 'after 2,000', limit: 1.05 };
    return [
      ratioRow('Heap after 4,000 pieces', { ...against, ...first.heap }),
      ratioRow('The same in a second game, with V8 warm', { ...against, ...second.heap }),
      ratioRow('DOM nodes after 4,000 pieces', { ...against, ...first.nodes }),
    ];
  });
}
