import assert from 'node:assert/strict';
import { botGame, importTypeScript, LONG, SHORT } from '../games.js';
import { growthRow } from '../report.js';

/** @type {typeof import('../../../src/replay/code.ts')} */
const { encode } = await importTypeScript('./src/replay/code.ts');
/** @type {typeof import('../../../src/replay/log.ts')} */
const { entriesOf } = await importTypeScript('./src/replay/log.ts');
/** @type {typeof import('../../../src/replay/timeline.ts')} */
const { Timeline } = await importTypeScript('./src/replay/timeline.ts');

/** @param {number} pieces */
function sharedGame(pieces) {
  const { game, log } = botGame(pieces).match;
  assert.ok(log);
  return { code: encode({ pace: game.pace, seed: log.seed, entries: entriesOf(log) }), lines: game.lines };
}

/**
 * As a friend meets it: the link arrives, the viewer opens, and the seek bar goes to its end.
 * @param {import('../phone.js').Phone} phone
 * @param {ReturnType<typeof sharedGame>} shared
 */
async function inTheViewer(phone, { code, lines }) {
  const { page } = phone;
  await phone.openGame({ game: botGame(0).match });
  const busy = await phone.busyDuring(async () => {
    await page.goto(`./#${code}`);
    await phone.use('bb-viewer', '[type=range]', 'focus');
    await page.keyboard.press('End');
  });
  assert.ok((await phone.lines()) >= lines, 'The viewer did not reach the end.');
  return busy;
}

/**
 * The part that grows with the game, without the fixed cost of the viewer that would flatter the ratio.
 * @param {ReturnType<typeof sharedGame>} shared
 */
async function inTheEngine({ code }) {
  const began = performance.now();
  const timeline = Timeline.read(code);
  assert.ok(typeof timeline !== 'string' && timeline.seek(timeline.result.time).game.over);
  return performance.now() - began;
}

/** @type {import('../report.js').Figure} */
export async function seek(onPhone) {
  const games = { short: sharedGame(SHORT), long: sharedGame(LONG) };
  return [
    await growthRow('Open a 2,000-piece replay and seek to its end', 5, games, (game) =>
      onPhone((phone) => inTheViewer(phone, game)),
    ),
    await growthRow('The same without the viewer, in Node', 21, games, inTheEngine),
  ];
}
