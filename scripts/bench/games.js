// Games to measure, made with the test suite's bot.
import { runnerImport } from 'vite';

/** @import { Command } from '../../src/engine/types.ts' */
/** @import { Match } from '../../src/model/match.ts' */

/**
 * Node 20 cannot import TypeScript by itself.
 * @param {string} file
 * @returns {Promise<any>}
 */
export async function importTypeScript(file) {
  return (await runnerImport(file, { logLevel: 'error' })).module;
}

const { botMatch } = await importTypeScript('./tests/support/bot.ts');
const { gameWith, matchOf } = await importTypeScript('./tests/support/games.ts');

/** @type {(stored: object) => [string, string][]} */
export const entriesFor = (await importTypeScript('./tests/support/storage.ts')).entriesFor;

export const SHORT = 200;
export const LONG = 2000;

/** On this deal the bot keeps its stack low for `LONG` pieces, so its moves work however late they come. */
const SEED = 7;

/** @type {Record<number, ReturnType<typeof record>>} */
const recorded = {};

/**
 * A recorded game, still going after the bot has placed so many pieces, and the commands for each piece.
 * @param {number} pieces
 */
export function botGame(pieces) {
  recorded[pieces] ??= record(pieces);
  return recorded[pieces];
}

/**
 * @param {number} pieces
 * @returns {{ match: Match, plans: Command[][] }}
 */
function record(pieces) {
  /** @type {Command[][]} */
  const plans = [];
  /** @param {Command[]} commands */
  const perform = (commands) => {
    plans.push(commands);
    return commands.map((command) => [command === 'hardDrop' ? 300 : 10, command]);
  };
  const match = botMatch({ seed: SEED, pace: 'calm', pieces, finish: false, perform });
  if (match.game.over) throw new Error(`The bot lost after ${match.game.pieces} pieces. Choose another seed.`);
  return { match, plans };
}

/**
 * A game with a tower at the wall, beside which the piece has far to fall.
 * @returns {Match}
 */
export function inDanger() {
  return matchOf(gameWith({ stack: 'OO........ '.repeat(16) }));
}

/**
 * A game whose next hard drop clears four lines.
 * @returns {Match}
 */
export function beforeFourLines() {
  const stack = 'LLZ...SOO. JLTZZSSOO. JLTTJJJSL. IOOSSZJLL. IOOSZZTTT.';
  return matchOf(gameWith({ stack, kind: 'I', at: { turns: 1, row: 2, column: 7 }, pieces: 10 }));
}
