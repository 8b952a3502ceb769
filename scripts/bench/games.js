// The benchmark's games and storage come from the test suite's helpers.
import { runnerImport } from 'vite';

/**
 * Node 20 cannot import TypeScript by itself.
 * @param {string} file
 * @returns {Promise<any>}
 */
export async function importTypeScript(file) {
  return (await runnerImport(file, { logLevel: 'error' })).module;
}

const { botGame: playBot } = await importTypeScript('./tests/support/bot.ts');

/** @type {(stored: object) => [string, string][]} */
export const entriesFor = (await importTypeScript('./tests/support/storage.ts')).entriesFor;

/** Every game is dealt from this seed. The bot keeps its stack low on it, so its moves work however late they come. */
export const SEED = 7;

/**
 * A game that is still going after the bot has placed so many pieces, and the commands for each piece.
 * @param {number} pieces
 * @param {import('../../src/engine/rules.ts').Pace} pace
 * @returns {{ saved: import('../../src/model/saved-game.ts').SavedGame, plans: string[][] }}
 */
export function botGame(pieces, pace = 'calm') {
  /** @type {string[][]} */
  const plans = [];
  /** @param {string[]} commands */
  const perform = (commands) => {
    plans.push(commands);
    return commands.map((command) => [command === 'hardDrop' ? 300 : 10, command]);
  };
  const saved = playBot({ seed: SEED, pace, pieces, finish: false, perform });
  if (saved.game.over) throw new Error(`The bot lost after ${saved.game.pieces} pieces. Choose another seed.`);
  return { saved, plans };
}
