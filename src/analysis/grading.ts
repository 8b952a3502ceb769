// The quick, static opinion of a placement. It gives the accuracy, and the shortlist for the judge.
import type { Piece } from '../engine/piece.ts';
import { fallInterval } from '../engine/rules.ts';
import { placementCost } from './evaluation.ts';
import { Grid } from './grid.ts';
import { isLost } from './playouts.ts';
import type { Position } from './position.ts';
import { placementsInReach } from './reach.ts';

export type Grade = 'best' | 'good' | 'doubtful' | 'error';

interface Option {
  readonly piece: Piece;
  readonly cost: number;
}

/** Best first. */
export type Options = [Option, ...Option[]];

export interface Grading {
  readonly options: Options;
  /** How much more the placement costs than the best option. */
  readonly loss: number;
  readonly isLost: boolean;
  readonly grade: Grade;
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

/** The placements within the player's reach. There is always one: pressing nothing. */
export function optionsOf(position: Position): Options {
  const grid = Grid.of(position.board);
  return placementsInReach(grid, position.kind, position.tempo, fallInterval(position.progress))
    .map((piece) => ({ piece, cost: costOn(grid, position, piece) }))
    .sort((a, b) => a.cost - b.cost) as Options;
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

/** In a position that was already lost, no placement is a mistake. */
export function gradePlacement(position: Position, played: Piece): Grading {
  const options = optionsOf(position);
  // A placement that beats every option, such as a tuck, loses nothing.
  const loss = Math.max(0, costOn(Grid.of(position.board), position, played) - options[0].cost);
  const lost = isLost(position, options[0].piece);
  return { options, loss, isLost: lost, grade: lost && isMistake(loss) ? 'good' : gradeOf(loss) };
}
