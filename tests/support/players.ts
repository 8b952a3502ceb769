// Modelled players, for scoring the review. They play through the engine, and choose by an evaluation of their own.
import { Grid } from '../../src/analysis/grid.ts';
import { placementsInReach } from '../../src/analysis/reach.ts';
import { COLUMNS, ROWS } from '../../src/engine/board.ts';
import { draw } from '../../src/engine/dealer.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { fallInterval, linePoints } from '../../src/engine/rules.ts';
import { append, entriesOf, newLog } from '../../src/replay/log.ts';
import { savedGameOf } from './games.ts';
import { chanceFrom } from './thumb/chance.ts';

/**
 * `noise` blurs the choice. `holes` is how much they mind one, `shafts` the same for each cell of a shaft that they shut,
 * and `middle` how much they are drawn to the middle. `lapses`, if any, is how often they notice a piece late.
 */
const STEADY = { reaction: 600, press: 220, slips: 0.01, noise: 1.5, holes: 7, middle: 0, turns: true };

/** Each but the first four has one planted weakness. */
export const PLAYERS = {
  steady: STEADY,
  casual: { ...STEADY, reaction: 700, press: 250, slips: 0.08, noise: 3 },
  quick: { ...STEADY, reaction: 550, press: 200, slips: 0.07, noise: 2 },
  beginner: { ...STEADY, reaction: 800, press: 280, slips: 0.1, noise: 4 },
  slipping: { ...STEADY, slips: 0.16 },
  slow: { ...STEADY, reaction: 1100, press: 420 },
  holing: { ...STEADY, holes: 1 },
  towering: { ...STEADY, middle: 3 },
  covering: { ...STEADY, shafts: -1 },
  unturning: { ...STEADY, turns: false },
};

const after = new Grid();
const heights = new Int8Array(COLUMNS);

/** Heights, steps between columns, and holes. */
function untidiness(grid, piece, player) {
  after.lock(grid, piece);
  heights.fill(0);
  let cost = 0;
  let covered = 0;
  for (let row = after.top; row < ROWS; row++) {
    const blocks = after.rows[row];
    for (let tops = blocks & ~covered; tops; tops &= tops - 1) heights[31 - Math.clz32(tops & -tops)] = ROWS - row;
    for (let holes = covered & ~blocks; holes; holes &= holes - 1) cost += player.holes;
    covered |= blocks;
  }
  for (let column = 1; column < COLUMNS; column++) cost += Math.abs(heights[column] - heights[column - 1]);
  if (player.shafts) cost += (player.shafts - player.holes) * cellsInShutShafts(grid);
  return cost + (ROWS - piece.row) * 0.8 + 2 * (ROWS - after.top > 14) + player.middle * Math.abs(piece.column - 3.5);
}

/** The cells that were open from above in `before`, and now lie three or more deep under a column's top, between two others. */
function cellsInShutShafts(before) {
  let cells = 0;
  for (let column = 0; column < COLUMNS; column++) {
    let depth = 0;
    for (let row = 0; row < ROWS && !(before.rows[row] & (1 << column)); row++) {
      if (row > ROWS - heights[column] && !(after.rows[row] & (1 << column))) depth++;
    }
    const isWalled = [column - 1, column + 1].every((side) => (heights[side] ?? ROWS) >= heights[column] - 2);
    if (depth >= 3 && isWalled) cells += depth;
  }
  return cells;
}

function reachOf({ reaction, press }, grid, kind, fallMs) {
  return placementsInReach(grid, kind, { reaction, press, slide: press, turnsBack: false }, fallMs);
}

/** The place that the player means the piece to go to, of those that they can reach. With no `chance`, their best. */
export function choiceOf(player, grid, kind, fallMs, chance, reach = reachOf(player, grid, kind, fallMs)) {
  let [best, lowest] = [undefined, Infinity];
  for (const piece of reach) {
    if (piece.turns > 0 && !player.turns) continue;
    const cost = untidiness(grid, piece, player) + (chance ? chance.around(0, 3 * player.noise) / 2 : 0);
    if (cost < lowest) [best, lowest] = [piece, cost];
  }
  return best;
}

/** One press too many or too few. */
function slipped(target, chance) {
  const step = chance.oneOf(-1, 1);
  const isTurn = target.kind !== 'O' && chance.happens(0.3);
  return isTurn ? { ...target, turns: Math.abs(target.turns + step) % 4 } : { ...target, column: target.column + step };
}

/** How many of the next 60 pieces the player survives after `first`, as a mean. The same `seed` gives the same luck. */
export function survivalOf(player, { board, next, progress }, first, { playouts, seed }) {
  let total = 0;
  for (let playout = 0; playout < playouts; playout++) {
    const chance = chanceFrom(`${seed} ${playout}`);
    const grid = Grid.of(board);
    const speed = { ...progress };
    let dealer = { next, bag: [], random: Math.floor(chance.between(0, 2 ** 32)) };
    for (let piece = first, survived = 0; survived < 60; survived++, total++) {
      const lines = grid.lock(grid, piece);
      speed.score += linePoints(lines, speed.lines) + piece.row;
      speed.lines += lines;
      if (!grid.canSpawn(dealer.next)) break;
      const reach = reachOf(player, grid, dealer.next, fallInterval(speed));
      piece = choiceOf(player, grid, dealer.next, fallInterval(speed), chance, reach);
      if (chance.happens(player.slips)) {
        const { turns, column } = slipped(piece, chance);
        piece = reach.find((each) => each.turns === turns && each.column === column) ?? piece;
      }
      dealer = draw(dealer);
    }
  }
  return total / playouts;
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
    const isLate = player.lapses && chance.happens(player.lapses);
    for (
      let wait = player.reaction * (isLate ? 3 : 1), isBlocked = false;
      game.pieces === pieces;
      wait = player.press
    ) {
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
