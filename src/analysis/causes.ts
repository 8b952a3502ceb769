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

/** A mistake, and the placements that it could have been. */
interface Case {
  readonly move: Move;
  readonly position: Position;
  readonly rarelyTurns: boolean;
  readonly played: Landing;
  /** Best first. */
  readonly good: readonly [Landing, ...Landing[]];
  readonly nearBest: readonly Landing[];
}

type Finding = Diagnosis | undefined;

/** The cause, if one of these placements does less of its harm. */
function avoidedBy(among: readonly Landing[], { played }: Case, cause: Cause): Finding {
  const remedies = among.filter((each) => !cause.harm || compareHarm(cause, each, played) < 0);
  return remedies.length > 0 ? { cause, remedies: remedies.map(({ piece }) => piece) } : undefined;
}

/** A fault of the hands has no harm of its own. Its picture points at its holes, if they could have been avoided. */
function handling(among: readonly Landing[], mistake: Case, cause: Cause): Finding {
  const gaps = mistake.played.holes;
  const cleaner = among.filter(({ holes }) => holes.length < gaps.length);
  return avoidedBy(cleaner, mistake, { ...cause, gaps }) ?? avoidedBy(among, mistake, cause);
}

/** The piece locked by itself, and the first press came too late for any good place. */
function outOfTime(mistake: Case): Finding {
  const { move, position, good } = mistake;
  const { before, after, commands } = move;
  if (after.time - before.time > LONGEST_RUSH_MS || commands.some(({ command }) => !isSteering(command))) return;
  const tempo = { ...position.tempo, reaction: (commands[0] ?? after).time - before.time };
  const inReach = placementsInReach(Grid.of(position.board), position.kind, tempo, fallInterval(position.progress));
  const wasInReach = good.some(({ piece }) => inReach.map(footprintOf).includes(footprintOf(piece)));
  return wasInReach ? undefined : handling(good, mistake, { name: 'time' });
}

function slip(mistake: Case): Finding {
  const { move, nearBest } = mistake;
  const { piece } = move;
  const onePressAway = (by: 'column' | 'turn', press: typeof rotate): Finding => {
    const meant = [press(piece, -1), press(piece, 1)].map(footprintOf).filter((each) => each !== footprintOf(piece));
    const near = nearBest.filter((each) => meant.includes(footprintOf(each.piece)));
    return handling(near, mistake, { name: 'slip', by });
  };
  return move.commands.length > 0 ? (onePressAway('column', shift) ?? onePressAway('turn', rotate)) : undefined;
}

/** A piece that leaves the surface level was aimed there, whatever lies under it. */
function wasAimed({ played, good: [best] }: Case): boolean {
  return played.steps <= best.steps;
}

/** A remedy leaves the shaft open, if any good placement does. */
function shutShaft(mistake: Case): Finding {
  const gaps = mistake.played.shaft;
  if (gaps.length === 0) return;
  const cause = { name: 'cover', harm: 'holes', gaps } as const;
  const shaftless = mistake.good.filter(({ shaft }) => shaft.length === 0);
  const sparing = shaftless.filter(
    ({ holes }) => !holes.some((hole) => gaps.some((gap) => gap.column === hole.column)),
  );
  const found = avoidedBy(sparing, mistake, cause) ?? avoidedBy(shaftless, mistake, cause);
  return found && { ...found, mayBeSlip: !wasAimed(mistake) && !!slip(mistake) };
}

function missedTurn(mistake: Case): Finding {
  const { rarelyTurns, move, good } = mistake;
  const isMissed = rarelyTurns && !wasTurned(move) && good.every(({ piece }) => piece.turns > 0);
  return isMissed ? handling(good, mistake, { name: 'unturned' }) : undefined;
}

function hole(mistake: Case): Finding {
  return avoidedBy(mistake.good, mistake, { name: 'hole', harm: 'holes', gaps: mistake.played.holes });
}

/** Holes that the picture shows more plainly than it would a near miss. */
function plainHole(mistake: Case): Finding {
  if (wasAimed(mistake)) return hole(mistake);
  const found = mistake.played.holes.length >= MANY_HOLES && slip(mistake) ? hole(mistake) : undefined;
  return found && { ...found, mayBeSlip: true };
}

function wallsInReach({ next, tempo, progress }: Position, board: Board): Side[] {
  const cells = placementsInReach(Grid.of(board), next, tempo, fallInterval(progress)).flatMap(cellsOf);
  const reaches = (wall: number): boolean => cells.some(({ column }) => column === wall);
  return (['left', 'right'] as const).filter((side) => reaches(side === 'left' ? 0 : COLUMNS - 1));
}

/** The piece tops the stack away from the walls, well above a side. */
function tower(mistake: Case): Finding {
  const { position, played, good } = mistake;
  const { heights, middle, after, top, lines } = played;
  const sides = { left: heights.slice(0, SIDE_COLUMNS), right: heights.slice(-SIDE_COLUMNS) };
  const lowSides = (['left', 'right'] as const).filter((side) => middle - Math.max(...sides[side]) >= TOWER_ROWS);
  const isPeak = middle === top - lines && middle > Math.max(...sides.left, ...sides.right);
  if (!isPeak || middle < TOWER_HEIGHT || lowSides.length === 0) return;

  const isCutOff = (side: Side): boolean =>
    wallsInReach(position, good[0].after).includes(side) && !wallsInReach(position, after).includes(side);
  const cutOff = Grid.of(after).canSpawn(position.next) ? lowSides.find(isCutOff) : undefined;
  return avoidedBy(good, mistake, { name: 'tower', harm: 'middle', cutOff });
}

function buriedHole(mistake: Case): Finding {
  const gaps = mistake.played.buried;
  return gaps.length > 0 ? avoidedBy(mistake.good, mistake, { name: 'cover', harm: 'gaps', gaps }) : undefined;
}

/** With no cause to name, a harm of which a good placement does visibly less. */
function visibleHarm(mistake: Case): Finding {
  const { good, played } = mistake;
  const lessBy = (harm: Harm, least: number): Finding => {
    const better = good.filter((each) => HARMS[harm](played) - HARMS[harm](each) >= least);
    return avoidedBy(better, mistake, { name: 'other', harm });
  };
  return lessBy('lines', 1) ?? lessBy('top', VISIBLE_ROWS);
}

const IN_ORDER = [outOfTime, shutShaft, missedTurn, plainHole, slip, tower, hole, buriedHole, visibleHarm];

/** Explains a mistake by the first cause that is true of it, and that a good placement would have avoided. */
export function diagnose(move: Move, position: Position, options: Options, rarelyTurns: boolean): Diagnosis {
  const within = (isClose: (loss: number) => boolean): Landing[] =>
    options.filter(({ cost }) => isClose(cost - options[0].cost)).map(({ piece }) => land(position.board, piece));
  const good = within((loss) => !isMistake(loss)) as [Landing, ...Landing[]];
  const played = land(position.board, move.piece);
  const mistake = { move, position, rarelyTurns, played, good, nearBest: within(isNearBest) };
  for (const find of IN_ORDER) {
    const found = find(mistake);
    if (found) return found;
  }
  return { cause: { name: 'other' }, remedies: good.map(({ piece }) => piece) };
}
