import type { Board } from '../engine/board.ts';
import type { Kind, Piece } from '../engine/piece.ts';
import { fallInterval } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { placementCost } from './evaluation.ts';
import { Grid } from './grid.ts';
import { placementsInReach } from './reach.ts';
import type { Tempo } from './tempo.ts';

export type Grade = 'best' | 'good' | 'doubtful' | 'error';

/** All that a player knows, and can do, when a piece spawns. */
export interface Position {
  readonly board: Board;
  readonly kind: Kind;
  readonly next: Kind;
  /** What sets the speed. */
  readonly progress: Pick<Game, 'pace' | 'score' | 'lines'>;
  readonly tempo: Tempo;
}

export interface Option {
  readonly piece: Piece;
  readonly cost: number;
}

/** The most that each grade may lose against the best option. A new hole on a level stack loses about 8. */
const MAX_LOSS = { best: 1, good: 4, doubtful: 8 } as const;

/** More than any stack costs. */
const GAME_OVER = 10_000;
/** The share of a cost that comes from the next piece's best placement. People plan for the next piece only in part. */
const LOOK_AHEAD = 0.25;

const afterPiece = new Grid();
const afterNext = new Grid();

function costOn(grid: Grid, { next, tempo, progress }: Position, piece: Piece): number {
  const cost = placementCost(grid, piece, afterPiece);
  if (!afterPiece.canSpawn(next)) return GAME_OVER;
  let answer = GAME_OVER;
  for (const each of placementsInReach(afterPiece, next, tempo, fallInterval(progress))) {
    answer = Math.min(answer, placementCost(afterPiece, each, afterNext));
  }
  return (1 - LOOK_AHEAD) * cost + LOOK_AHEAD * answer;
}

/** The cost of any placement, within reach or not. */
export function costOf(position: Position, piece: Piece): number {
  return costOn(Grid.of(position.board), position, piece);
}

/** The placements within the player's reach, best first. There is always one: pressing nothing. */
export function optionsOf(position: Position): [Option, ...Option[]] {
  const grid = Grid.of(position.board);
  return placementsInReach(grid, position.kind, position.tempo, fallInterval(position.progress))
    .map((piece) => ({ piece, cost: costOn(grid, position, piece) }))
    .sort((a, b) => a.cost - b.cost) as [Option, ...Option[]];
}

/** How much more a placement costs than the best option. One that beats every option, such as a tuck, loses nothing. */
export function lossOf(position: Position, piece: Piece, best = optionsOf(position)[0]): number {
  return Math.max(0, costOf(position, piece) - best.cost);
}

export function gradeOf(loss: number): Grade {
  return (['best', 'good', 'doubtful'] as const).find((grade) => loss <= MAX_LOSS[grade]) ?? 'error';
}

/** As good as the best, give or take what the evaluation cannot tell apart. */
export function isNearBest(loss: number): boolean {
  return loss <= 2 * MAX_LOSS.best;
}

/** From 100, for the best placement, down towards 0. */
export function accuracyOf(loss: number): number {
  return 100 * Math.exp(-Math.max(0, loss - MAX_LOSS.best) / 6);
}

export function isMistake(loss: number): boolean {
  return loss > MAX_LOSS.good;
}
