import { COLUMNS, EMPTY, ROWS } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { append, newLog } from '../../src/replay/log.ts';
import { play, savedGameOf } from './games.ts';

function untidiness(board) {
  const columns = Array.from({ length: COLUMNS }, (_, column) => board.map((row) => row[column]).join(''));
  const stacks = columns.map((cells) => cells.replace(/^\.+/, ''));
  const holes = stacks.join('').split(EMPTY).length - 1;
  const heights = stacks.map((stack) => stack.length);
  const bumps = heights.slice(1).reduce((sum, height, index) => sum + Math.abs(height - heights[index]), 0);
  return holes * 8 + bumps + heights.reduce((sum, height) => sum + height + (height * height) / ROWS, 0);
}

/** The commands, ending in a hard drop, that put the falling piece in its tidiest place. */
export function plan(game) {
  const ready = { ...game, hardDropFrom: 0 };
  const options = [0, 1, 2, 3].flatMap((turns) =>
    [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5].map((shift) => {
      const moves = Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right');
      const commands = [...Array(turns).fill('turn'), ...moves, 'hardDrop'];
      return { commands, cost: untidiness(play(ready, ...commands).board) };
    }),
  );
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).commands;
}

/**
 * A recorded game: the bot places `pieces` pieces and then, if `finish` is set, drops the rest where they spawn.
 * `perform` turns a piece's commands into [milliseconds before, command] pairs.
 */
export function botGame({ seed = 1, pace = 'original', pieces = 20, finish = true, perform = briskly } = {}) {
  let game = newGame(seed, pace);
  let log = newLog(seed);
  while (!game.over && (finish || game.pieces < pieces)) {
    const piece = game.pieces;
    for (const [wait, command] of perform(piece < pieces ? plan(game) : ['hardDrop'], game)) {
      game = advance(game, game.time + wait).game;
      if (game.pieces !== piece) break;
      const step = apply(game, command);
      if (step) [game, log] = [step.game, append(log, { time: game.time, command })];
    }
  }
  return savedGameOf(game, { id: `0mjl00000-${seed.toString(36)}`, log });
}

function briskly(commands) {
  return commands.map((command) => [command === 'hardDrop' ? 200 : 20, command]);
}
