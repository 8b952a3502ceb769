// Modelled players, for scoring the review. They play through the engine, and choose by an evaluation of their own.
import { Grid } from '../../src/analysis/grid.ts';
import { placementsInReach } from '../../src/analysis/reach.ts';
import { COLUMNS, ROWS } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { fallInterval } from '../../src/engine/rules.ts';
import { append, entriesOf, newLog } from '../../src/replay/log.ts';
import { savedGameOf } from './games.ts';
import { chanceFrom } from './thumb/chance.ts';

/** `noise` blurs the choice, `holes` is how much they mind one, and `middle` how much they are drawn to the middle. */
const STEADY = { reaction: 600, press: 220, slips: 0.01, noise: 1.5, holes: 7, middle: 0 };

/** Each but the first two has one planted weakness. */
export const PLAYERS = {
  steady: STEADY,
  casual: { ...STEADY, reaction: 700, press: 250, slips: 0.08, noise: 3 },
  slipping: { ...STEADY, slips: 0.16 },
  slow: { ...STEADY, reaction: 1100, press: 420 },
  holing: { ...STEADY, holes: 1 },
  towering: { ...STEADY, middle: 3 },
};

const after = new Grid();

/** Heights, steps between columns, and holes. */
function untidiness(grid, piece, player) {
  after.lock(grid, piece);
  const heights = Array(COLUMNS).fill(0);
  let cost = 0;
  for (let row = after.top; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      if (after.rows[row] & (1 << column)) heights[column] ||= ROWS - row;
      else if (heights[column]) cost += player.holes;
    }
  }
  for (let column = 1; column < COLUMNS; column++) cost += Math.abs(heights[column] - heights[column - 1]);
  return cost + (ROWS - piece.row) * 0.8 + 2 * (ROWS - after.top > 14) + player.middle * Math.abs(piece.column - 3.5);
}

/** The place that the player means the piece to go to, of those that they can reach. */
export function choiceOf(player, grid, kind, fallMs, chance) {
  const tempo = { reaction: player.reaction, press: player.press, slide: player.press, turnsBack: false };
  const options = placementsInReach(grid, kind, tempo, fallMs).map((piece) => ({
    piece,
    cost: untidiness(grid, piece, player) + (chance ? chance.around(0, 3 * player.noise) / 2 : 0),
  }));
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).piece;
}

/** One press too many or too few. */
function slipped(target, chance) {
  const step = chance.oneOf(-1, 1);
  const isTurn = target.kind !== 'O' && chance.happens(0.3);
  return isTurn ? { ...target, turns: Math.abs(target.turns + step) % 4 } : { ...target, column: target.column + step };
}

function nextCommand({ piece }, target) {
  if (piece.turns !== target.turns) return 'turn';
  if (piece.column !== target.column) return piece.column > target.column ? 'left' : 'right';
  return 'hardDrop';
}

/** A whole game, with its replay and the pieces on which the player slipped. Presses vary by about a tenth. */
export function modelledGame(player, seed, pace = 'original') {
  const chance = chanceFrom(seed);
  const slips = [];
  let game = newGame(seed, pace);
  let log = newLog(seed);

  while (!game.over) {
    const { pieces } = game;
    let target = choiceOf(player, Grid.of(game.board), game.piece.kind, fallInterval(game), chance);
    if (chance.happens(player.slips)) {
      target = slipped(target, chance);
      slips.push(pieces + 1);
    }
    for (let wait = player.reaction, isBlocked = false; game.pieces === pieces; wait = player.press) {
      const time = game.time + Math.round(chance.around(wait, wait / 4));
      while (game.pieces === pieces && game.deadline <= time) game = advance(game, game.deadline).game;
      if (game.pieces !== pieces) break;
      game = advance(game, time).game;
      const command = isBlocked ? 'hardDrop' : nextCommand(game, target);
      const step = apply(game, command);
      if (step) [game, log] = [step.game, append(log, { time, command })];
      else isBlocked = true;
    }
  }
  const saved = savedGameOf(game, { id: `0mjl00000-${seed.toString(36)}`, log });
  return { saved, replay: { seed, pace, entries: entriesOf(log) }, slips };
}
