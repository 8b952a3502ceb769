import { type Board, COLUMNS } from '../engine/board.ts';
import { type Cell, cellsOf, type Piece, rotate, shift } from '../engine/piece.ts';
import { fallInterval } from '../engine/rules.ts';
import { isMistake, isNearBest, type Options } from './grading.ts';
import { Grid } from './grid.ts';
import { footprintOf, type Landing, land, SIDE_COLUMNS, VISIBLE_ROWS } from './landing.ts';
import { type Move, wasTurned } from './moves.ts';
import type { Position } from './position.ts';
import { placementsInReach } from './reach.ts';
import { isSteering } from './tempo.ts';

export type Side = 'left' | 'right';

/** What a mistake did to the stack. Of each, less is better, and a try that does more is never praised. */
const HARMS = {
  holes: ({ holes }) => holes.length,
  gaps: ({ holes, buried }) => holes.length + buried.length,
  middle: ({ middle }) => middle,
  lines: ({ lines }) => -lines,
  steps: ({ steps }) => steps,
  top: ({ top }) => top,
} satisfies Record<string, (landing: Landing) => number>;

export type Harm = keyof typeof HARMS;

/** What went wrong with a placement. `other` is told by its harm alone, and is never a habit. */
export type Cause = (
  | { readonly name: 'time' | 'unturned' | 'hole' | 'cover' | 'other' }
  | { readonly name: 'slip'; readonly by: 'column' | 'turn' }
  | { readonly name: 'tower'; readonly cutOff: Side | undefined }
) & {
  readonly harm?: Harm;
  /** The empty cells that the picture points at. */
  readonly gaps?: readonly Cell[];
};

export interface Diagnosis {
  readonly cause: Cause;
  /** The good placements of which the cause is not true, best first. There is at least one. */
  readonly remedies: readonly Piece[];
  /** The picture shows gaps, but a good place was one press away, so the habit behind them may be slipping. */
  readonly mayBeSlip?: boolean;
}

/** A tower is at least this high, and stands this far above a side. */
const TOWER_HEIGHT = 8;
const TOWER_ROWS = 4;
/** Nobody who sees this many would call it a near miss. */
const MANY_HOLES = 4;
/** A piece that took longer than this to lock left time enough. */
const LONGEST_RUSH_MS = 4000;

/** Above 0 if `one` does more of a cause's harm than `other`, and below 0 if less. */
export function compareHarm({ harm }: Cause, one: Landing, other: Landing): number {
  return harm ? HARMS[harm](one) - HARMS[harm](other) : 0;
}

/** The piece locked by itself, and the first press came too late for any good place. */
function ranOutOfTime({ before, after, commands }: Move, position: Position, good: readonly Landing[]): boolean {
  if (after.time - before.time > LONGEST_RUSH_MS || commands.some(({ command }) => !isSteering(command))) return false;
  const tempo = { ...position.tempo, reaction: (commands[0] ?? after).time - before.time };
  const inReach = placementsInReach(Grid.of(position.board), position.kind, tempo, fallInterval(position.progress));
  return !good.some(({ piece }) => inReach.map(footprintOf).includes(footprintOf(piece)));
}

function wallsInReach({ next, tempo, progress }: Position, board: Board): Side[] {
  const cells = placementsInReach(Grid.of(board), next, tempo, fallInterval(progress)).flatMap(cellsOf);
  const reaches = (wall: number): boolean => cells.some(({ column }) => column === wall);
  return (['left', 'right'] as const).filter((side) => reaches(side === 'left' ? 0 : COLUMNS - 1));
}

/** The piece tops the stack away from the walls, well above a side. */
function towerOf(position: Position, played: Landing, best: Landing): Cause | undefined {
  const { heights, middle, after, top, lines } = played;
  const sides = { left: heights.slice(0, SIDE_COLUMNS), right: heights.slice(-SIDE_COLUMNS) };
  const lowSides = (['left', 'right'] as const).filter((side) => middle - Math.max(...sides[side]) >= TOWER_ROWS);
  const isPeak = middle === top - lines && middle > Math.max(...sides.left, ...sides.right);
  if (!isPeak || middle < TOWER_HEIGHT || lowSides.length === 0) return undefined;

  const isCutOff = (side: Side): boolean =>
    wallsInReach(position, best.after).includes(side) && !wallsInReach(position, after).includes(side);
  const cutOff = Grid.of(after).canSpawn(position.next) ? lowSides.find(isCutOff) : undefined;
  return { name: 'tower', harm: 'middle', cutOff };
}

/** Explains a mistake by the first cause that is true of it, and that a good placement would have avoided. */
export function diagnose(move: Move, position: Position, options: Options, rarelyTurns: boolean): Diagnosis {
  const within = (isClose: (loss: number) => boolean): Landing[] =>
    options.filter(({ cost }) => isClose(cost - options[0].cost)).map(({ piece }) => land(position.board, piece));
  const good = within((loss) => !isMistake(loss));
  const best = good[0] as Landing;
  const played = land(position.board, move.piece);
  const { piece, holes, shaft, buried } = played;

  const avoidedBy = (among: readonly Landing[], cause: Cause | undefined): Diagnosis | undefined => {
    const remedies = among.filter((each) => cause && (!cause.harm || compareHarm(cause, each, played) < 0));
    return cause && remedies.length > 0 ? { cause, remedies: remedies.map((each) => each.piece) } : undefined;
  };
  /** A fault of the hands has no harm of its own. Its picture points at its holes, if they could have been avoided. */
  const handling = (among: readonly Landing[], cause: Cause): Diagnosis | undefined =>
    avoidedBy(
      among.filter((each) => each.holes.length < holes.length),
      { ...cause, gaps: holes },
    ) ?? avoidedBy(among, cause);
  const slip = (by: 'column' | 'turn', meant: readonly Piece[]): Diagnosis | undefined => {
    const footprints = meant.map(footprintOf).filter((footprint) => footprint !== footprintOf(piece));
    const near = within(isNearBest).filter((each) => footprints.includes(footprintOf(each.piece)));
    return handling(near, { name: 'slip', by });
  };
  const clearlyLess = (harm: Harm, by: number): Diagnosis | undefined =>
    avoidedBy(
      good.filter((each) => HARMS[harm](played) - HARMS[harm](each) >= by),
      { name: 'other', harm },
    );

  // A piece that leaves the surface level was aimed there, whatever lies under it.
  const wasAimed = played.steps <= best.steps;
  const slipped =
    move.commands.length > 0 &&
    (slip('column', [shift(piece, -1), shift(piece, 1)]) ?? slip('turn', [rotate(piece, 1), rotate(piece, -1)]));
  const hole = avoidedBy(good, { name: 'hole', harm: 'holes', gaps: holes });
  const cover = (among: readonly Landing[]): Diagnosis | undefined =>
    avoidedBy(among, { name: 'cover', harm: 'holes', gaps: shaft });
  const shaftless = good.filter((each) => each.shaft.length === 0);
  const sparing = shaftless.filter(
    (each) => !each.holes.some(({ column }) => shaft.some((gap) => gap.column === column)),
  );
  const orSlip = (found: Diagnosis | undefined): Diagnosis | undefined =>
    found && { ...found, mayBeSlip: !!slipped && !wasAimed };
  return (
    (ranOutOfTime(move, position, good) && handling(good, { name: 'time' })) ||
    (shaft.length > 0 && orSlip(cover(sparing) ?? cover(shaftless))) ||
    (rarelyTurns &&
      !wasTurned(move) &&
      good.every((each) => each.piece.turns > 0) &&
      handling(good, { name: 'unturned' })) ||
    ((wasAimed || (slipped && holes.length >= MANY_HOLES)) && orSlip(hole)) ||
    slipped ||
    avoidedBy(good, towerOf(position, played, best)) ||
    hole ||
    (buried.length > 0 && avoidedBy(good, { name: 'cover', harm: 'gaps', gaps: buried })) ||
    avoidedBy(good, { name: 'other', harm: 'lines' }) ||
    clearlyLess('top', VISIBLE_ROWS) ||
    clearlyLess('steps', 2 * VISIBLE_ROWS) || { cause: { name: 'other' }, remedies: good.map((each) => each.piece) }
  );
}
