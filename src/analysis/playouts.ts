import { ROWS } from '../engine/board.ts';
import { type Dealer, draw, scramble } from '../engine/dealer.ts';
import type { Piece } from '../engine/piece.ts';
import { fallInterval, HARD_DROP_POINTS, linePoints } from '../engine/rules.ts';
import { placementCost } from './evaluation.ts';
import { Grid } from './grid.ts';
import type { Position } from './position.ts';
import { placementsInReach } from './reach.ts';

const HORIZON = 28;
/** The share of pieces on which the playing model presses once too often or too few times, as people do. */
const SLIP_RATE = 0.12;
/** It also misjudges each placement by up to this much. A flawless model escapes from stacks that no person would. */
const MISJUDGEMENT = 12;
/** And it minds a hole far more than the evaluation does, as people do. */
const HOLE_COST = 10;
/** A game that outlasts the horizon is credited with this many more pieces for each free row. */
const PIECES_PER_FREE_ROW = 2;

/** A position is lost if none of a few playouts gets this far. */
const LOST_WITHIN = 6;
const LOST_PLAYOUTS = 4;

const scratch = new Grid();

/** `random` is 32 random bits. A slip takes the neighbour in the list, which is nearly always a column away. */
function choose(grid: Grid, placements: readonly Piece[], random: number): Piece {
  const slip = random / 2 ** 32 < SLIP_RATE ? (random & 0x100 ? 1 : -1) : 0;
  let best = 0;
  let lowest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < placements.length; index++) {
    const error = MISJUDGEMENT * scramble(random + index + 1);
    const cost = placementCost(grid, placements[index] as Piece, scratch, HOLE_COST) + error;
    if (cost < lowest) {
      best = index;
      lowest = cost;
    }
  }
  return placements[best + slip] ?? (placements[best] as Piece);
}

/**
 * How many more pieces a model of the player survives once `first` has locked. It plays at their tempo, and knows the
 * next piece. The later pieces and its slips come from `seed` alone, so two placements can be compared on the same luck.
 */
export function playOut(position: Position, first: Piece, seed: number, horizon = HORIZON): number {
  const grid = Grid.of(position.board);
  const progress = { ...position.progress };
  let dealer: Dealer = { next: position.next, bag: [], random: Math.imul(seed + 1, 0x2c1b3c6d) >>> 0 };
  let piece = first;

  for (let survived = 0; survived < horizon; survived++) {
    const lines = grid.lock(grid, piece);
    // Points bring speed. A hard drop is usually pressed about half way down.
    progress.score += linePoints(lines, progress.lines) + (HARD_DROP_POINTS * piece.row) / 2;
    progress.lines += lines;
    const kind = dealer.next;
    if (!grid.canSpawn(kind)) return survived;
    dealer = draw(dealer);
    piece = choose(grid, placementsInReach(grid, kind, position.tempo, fallInterval(progress)), dealer.random);
  }
  return horizon + PIECES_PER_FREE_ROW * grid.top;
}

/** Whether the game is about to end even after the best placement. */
export function isLost(position: Position, best: Piece): boolean {
  if (Grid.of(position.board).top > ROWS / 2) return false;
  for (let seed = 0; seed < LOST_PLAYOUTS; seed++) {
    if (playOut(position, best, seed, LOST_WITHIN) >= LOST_WITHIN) return false;
  }
  return true;
}
