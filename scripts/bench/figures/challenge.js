import assert from 'node:assert/strict';
import { botGame, importTypeScript, LONG, SHORT } from '../games.js';
import { growthRow } from '../report.js';

const { challengeCode, readChallenge } = await importTypeScript('./tests/support/challenges.ts');

/**
 * As a friend meets it: the link arrives, and its score is worked out and shown.
 * @param {import('../phone.js').Phone} phone
 * @param {string} code
 */
async function untilTheArrival(phone, code) {
  await phone.openGame({ game: botGame(0).match });
  return phone.busyDuring(async () => {
    await phone.page.goto(`./#${code}`);
    await phone.use('bb-arrival', '.primary', 'focus');
  });
}

/**
 * The part that grows with the game, without the fixed cost of the screen that would flatter the ratio.
 * @param {string} code
 */
async function inTheEngine(code) {
  const began = performance.now();
  assert.ok(readChallenge(code).score > 0);
  return performance.now() - began;
}

/** @type {import('../report.js').Figure} */
export async function challenge(onPhone) {
  const codes = { short: challengeCode(botGame(SHORT).match), long: challengeCode(botGame(LONG).match) };
  return [
    await growthRow('Open a 2,000-piece challenge', 5, codes, (code) =>
      onPhone((phone) => untilTheArrival(phone, code)),
    ),
    await growthRow('The same without the screen, in Node', 21, codes, inTheEngine),
  ];
}
