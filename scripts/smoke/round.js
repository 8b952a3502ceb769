import assert from 'node:assert/strict';
import { waitFor } from '../wait-for.js';

/** @typedef {import('./player.js').Player} Player */

const NICKNAME = 'Bia';

/**
 * Drops pieces where they spawn until the result is up.
 * @param {Player} player
 */
export async function lose(player) {
  while (!(await player.sees('main[data-phase=ended]'))) await player.press('Space');
  const isAtRest = () => player.inspect('.overlay.ended', '', (result) => !result.getAnimations().length);
  await waitFor('the result to rise', isAtRest);
}

/**
 * From the pause, loses a game and sends it as a round.
 * @param {Player} player
 * @param {string} prefix of the screenshots
 */
export async function sendRound(player, prefix) {
  await player.click('button', 'Continuar');
  await lose(player);
  const score = await player.figure('score');
  await player.photograph(`${prefix}-1-result`);
  await player.click('button', 'Desafiar alguém');
  await player.click('form input');
  await player.press(...NICKNAME);
  await player.photograph(`${prefix}-2-send`);

  // Neither browser has a share sheet that a driver could read.
  await player.browser.evaluate('!!(navigator.share = async ({ url }) => { window.sent = url; })');
  await player.click('form button', 'Enviar');
  const link = await waitFor('the link', () => player.browser.evaluate('window.sent ?? ""'));
  return { fragment: new URL(link).hash.slice(1), score };
}

/**
 * Opens a link, accepts it and plays it to its result.
 * @param {Player} player
 * @param {string} prefix of the screenshots
 * @param {string} link
 * @param {number} score what the sender made
 */
export async function playRound(player, prefix, link, score) {
  await player.open(link);
  const card = await player.inspect('[data-testid=table]', '', ({ textContent }) => textContent.replace(/\s+/g, ' '));
  assert.match(card, new RegExp(`^ ?${NICKNAME}\\D*${score}(?!\\d)`));
  await player.photograph(`${prefix}-3-arrival`);
  await player.click('footer button', 'Aceitar o desafio');
  await player.press('Space', 'Space', 'Space');
  await waitFor('the gap', () => player.sees('[data-testid=gap]'));
  await player.photograph(`${prefix}-4-playing`);
  await lose(player);
  await player.photograph(`${prefix}-5-outcome`);
  await player.click('button', 'Mandar meu resultado');
  await player.inspect('dialog h2', 'Mandar meu resultado', () => true);
}
