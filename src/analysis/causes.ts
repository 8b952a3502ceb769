import { type Board, COLUMNS, EMPTY, place, ROWS, withoutFullRows } from '../engine/board.ts';
import { type Cell, cellsOf, type Piece, rotate, shift } from '../engine/piece.ts';
import { fallInterval } from '../engine/rules.ts';
import { skylineOf } from '../model/stack.ts';
import { isMistake, isNearBest, type Option, type Position } from './grading.ts';
import { Grid } from './grid.ts';
import { land } from './holes.ts';
import type { Move } from './moves.ts';
import { placementsInReach } from './reach.ts';
import { isSteering } from './tempo.ts';

export type Side = 'left' | 'right';

/** What went wrong with a placement, with the evidence that a sentence or a picture needs. */
export type Cause =
  /** `by` is the one press that would have corrected it. */
  | { readonly name: 'slip'; readonly by: Side | 'turn' }
  | { readonly name: 'time' }
  | { readonly name: 'hole' | 'cover'; readonly cells: readonly Cell[] }
  | { readonly name: 'tower'; readonly cutOff?: Side | undefined };

/** A good placement to show instead of the played one. Some mistakes have no cause that can be named. */
export interface Diagnosis {
  readonly better: Piece;
  readonly cause?: Cause | undefined;
}

/** A hole under more blocks than this was already out of reach, so one more does not cover it. */
const SHALLOW_HOLE = 2;
/** A shaft this deep is a gap that was waiting for a piece, rather than a notch. */
const DEEP_GAP = 3;
/** How far above both sides' lowest columns the middle must stand, to be a tower. */
const TOWER_ROWS = 4;
const SIDE_COLUMNS = 2;
/** A piece that took longer than this to lock left time enough. */
const LONGEST_RUSH_MS = 4000;

/** The same for two placements of one shape in the same columns, whatever their rows and rotations. */
function footprint(piece: Piece): string {
  const cells = cellsOf(piece);
  const top = Math.min(...cells.map(({ row }) => row));
  return String(cells.map(({ row, column }) => (row - top) * 2 * COLUMNS + column).sort());
}

function slip(played: Piece, good: readonly Piece[]): Diagnosis | undefined {
  const neighbours = new Map<string, Side | 'turn'>([
    [footprint(rotate(played, 1)), 'turn'],
    [footprint(rotate(played, -1)), 'turn'],
    [footprint(shift(played, -1)), 'left'],
    [footprint(shift(played, 1)), 'right'],
  ]);
  neighbours.delete(footprint(played));
  for (const better of good) {
    const by = neighbours.get(footprint(better));
    if (by) return { better, cause: { name: 'slip', by } };
  }
  return undefined;
}

/** The piece locked by itself, and the first press came too late for any good place. */
function ranOutOfTime({ before, after, commands }: Move, position: Position, good: readonly Piece[]): boolean {
  if (after.time - before.time > LONGEST_RUSH_MS || commands.some(({ command }) => !isSteering(command))) return false;
  const tempo = { ...position.tempo, reaction: (commands[0] ?? after).time - before.time };
  const inReach = placementsInReach(Grid.of(position.board), position.kind, tempo, fallInterval(position.progress)).map(
    footprint,
  );
  return !good.some((piece) => inReach.includes(footprint(piece)));
}

/** The holes near the surface that the piece piles more blocks on. */
function buriedBy(board: Board, piece: Piece): Cell[] {
  const skyline = skylineOf(board);
  const { stacked } = land(board, piece);
  const staying = cellsOf(piece).filter(({ row }) => stacked[row]?.includes(EMPTY));
  return [...new Set(staying.map(({ column }) => column))].flatMap((column) => {
    const top = skyline[column] as number;
    const row = stacked.findIndex((blocks, index) => index > top && blocks[column] === EMPTY);
    const isPiledOn = staying.some((cell) => cell.column === column && cell.row < top);
    return isPiledOn && row > 0 && row - top <= SHALLOW_HOLE ? { row, column } : [];
  });
}

function gapCause(board: Board, played: Piece, better: Piece): Cause | undefined {
  const { made } = land(board, played);
  if (made.length > land(board, better).made.length) {
    const isShaft = made.length >= DEEP_GAP && made.every(({ column }) => column === made[0]?.column);
    return { name: isShaft ? 'cover' : 'hole', cells: made };
  }
  const buried = buriedBy(board, played);
  return buried.length > 0 && buriedBy(board, better).length === 0 ? { name: 'cover', cells: buried } : undefined;
}

/** The walls that the next piece can reach. */
function sidesInReach({ next, tempo, progress }: Position, board: Board): Side[] {
  const cells = placementsInReach(Grid.of(board), next, tempo, fallInterval(progress)).flatMap(cellsOf);
  const reaches = (wall: number): boolean => cells.some(({ column }) => column === wall);
  return (['left', 'right'] as const).filter((side) => reaches(side === 'left' ? 0 : COLUMNS - 1));
}

/** The piece tops the stack away from the walls, well above a side, and the better placement leaves the middle lower. */
function towerCause(position: Position, played: Piece, better: Piece): Extract<Cause, { name: 'tower' }> | undefined {
  const outcomeOf = (piece: Piece): Board => withoutFullRows(place(position.board, piece));
  const heightsOf = (board: Board): number[] => skylineOf(board).map((row) => ROWS - row);
  const middleOf = (board: Board): number => Math.max(...heightsOf(board).slice(SIDE_COLUMNS, -SIDE_COLUMNS));
  const [outcome, otherwise] = [outcomeOf(played), outcomeOf(better)];
  const heights = heightsOf(outcome);
  const sides = { left: heights.slice(0, SIDE_COLUMNS), right: heights.slice(-SIDE_COLUMNS) };
  const middle = middleOf(outcome);
  const lowSides = (['left', 'right'] as const).filter((side) => middle - Math.max(...sides[side]) >= TOWER_ROWS);
  const isRaised = middle > middleOf(position.board) && middle > middleOf(otherwise);
  if (!isRaised || middle <= Math.max(...sides.left, ...sides.right) || lowSides.length === 0) return undefined;

  if (!Grid.of(outcome).canSpawn(position.next)) return { name: 'tower' };
  const [open, wouldBeOpen] = [sidesInReach(position, outcome), sidesInReach(position, otherwise)];
  return { name: 'tower', cutOff: lowSides.find((side) => wouldBeOpen.includes(side) && !open.includes(side)) };
}

/** Explains a mistake by the first cause that is true of it. `options` are best first. */
export function diagnose(move: Move, position: Position, options: readonly [Option, ...Option[]]): Diagnosis {
  const [{ piece: better, cost: lowest }] = options;
  const good = options.filter(({ cost }) => !isMistake(cost - lowest)).map(({ piece }) => piece);
  if (ranOutOfTime(move, position, good)) return { better, cause: { name: 'time' } };

  const nearBest = options.filter(({ cost }) => isNearBest(cost - lowest)).map(({ piece }) => piece);
  const slipped = move.commands.length > 0 ? slip(move.piece, nearBest) : undefined;
  if (slipped) return slipped;
  const tower = towerCause(position, move.piece, better);
  return { better, cause: tower ?? gapCause(position.board, move.piece, better) };
}
