import type { CauseName, Causes, ReviewSummary } from '../model/review-summary.ts';
import type { Replay } from '../replay/code.ts';
import { type Diagnosis, diagnose } from './causes.ts';
import { type Candidate, costliest, latestReal } from './costliest.ts';
import { accuracyOf, type Grading, gradePlacement, isMistake, optionsOf } from './grading.ts';
import type { Mistake, Moment } from './judge.ts';
import { type Move, movesOf, wasSteered, wasTurned, whilePlaying } from './moves.ts';
import { type BestMove, bestMoveOf, type Praise, praiseOf } from './praise.ts';
import { type Tempo, TYPICAL_TEMPO, tempoOf } from './tempo.ts';

export interface Review {
  /** Missing when too few pieces were steered for an accuracy to mean anything. */
  readonly summary: ReviewSummary | undefined;
  readonly praise: Praise | undefined;
  /** Up to three, the costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly bestMove: BestMove | undefined;
}

export interface GradedMove extends Grading {
  readonly move: Move;
  readonly moment: Moment;
  /** Only for a mistake. */
  readonly diagnosis: Diagnosis | undefined;
}

/** No placement counts for more than this, so that one that ends the game does not outweigh all the others. */
const MAX_LOSS = 25;
const STEERED_FOR_ACCURACY = 10;
/** Good play turns about half of the pieces. Only under this share is a missed turn a cause of its own. */
const RARE_TURNS = 0.25;
/** Slowness also decides the last pieces, which lock before any press and so are not reviewed. */
const SLOWNESS_WEIGHT = 2.5;

function gradeMove(move: Move, tempo: Tempo, rarelyTurns: boolean): GradedMove {
  const { before, after, piece: played } = move;
  const { board, pace, score, lines } = before;
  const position = { board, kind: played.kind, next: before.dealer.next, progress: { pace, score, lines }, tempo };
  const grading = gradePlacement(position, played);
  const { loss, isLost, options } = grading;
  return {
    ...grading,
    loss: Math.min(loss, MAX_LOSS),
    move,
    moment: { number: after.pieces, time: before.time, position, played },
    diagnosis: isMistake(loss) && !isLost ? diagnose(move, position, options, rarelyTurns) : undefined,
  };
}

/** The placements that all of a review comes from: none after giving up, and none where nothing could have helped. */
export function reviewedMovesOf(replay: Replay): GradedMove[] {
  const moves = whilePlaying(movesOf(replay));
  const tempo = tempoOf(moves);
  const rarelyTurns = moves.filter(wasTurned).length < RARE_TURNS * moves.length;
  return moves.map((move) => gradeMove(move, tempo, rarelyTurns)).filter(({ isLost }) => !isLost);
}

/** What a typical tempo would have gained. That is no mistake, since it was out of reach, but it can be a habit. */
function lossToSlowness({ moment: { position }, options: [best] }: GradedMove): number {
  const { reaction, press, slide } = position.tempo;
  if (reaction <= TYPICAL_TEMPO.reaction && Math.max(press, slide) <= TYPICAL_TEMPO.press) return 0;
  return Math.min(MAX_LOSS, best.cost - optionsOf({ ...position, tempo: TYPICAL_TEMPO })[0].cost);
}

function causesOf(moves: readonly GradedMove[]): Causes {
  const causes: { -readonly [Name in CauseName]?: Causes[Name] } = {};
  const add = (name: CauseName, loss: number, times = 1): void => {
    const { count = 0, cost = 0 } = causes[name] ?? {};
    causes[name] = { count: count + times, cost: cost + Math.round(loss) };
  };
  for (const move of moves) {
    const name = move.diagnosis?.cause.name ?? 'other';
    const slipShare = move.diagnosis?.mayBeSlip ? 2 / 3 : 0;
    if (name !== 'other') add(name, (1 - slipShare) * move.loss);
    if (slipShare) add('slip', slipShare * move.loss, 0);
    const slowness = name === 'time' ? 0 : lossToSlowness(move);
    if (isMistake(slowness)) add('time', SLOWNESS_WEIGHT * slowness);
  }
  return causes;
}

function summaryOf(moves: readonly GradedMove[]): ReviewSummary | undefined {
  if (moves.filter(({ move }) => wasSteered(move)).length < STEERED_FOR_ACCURACY) return undefined;
  const mean = moves.reduce((sum, { loss }) => sum + accuracyOf(loss), 0) / moves.length;
  // In a long game one mistake would be rounded away.
  const accuracy = Math.min(Math.round(mean), moves.some(({ diagnosis }) => diagnosis) ? 99 : 100);
  return { accuracy, pieces: moves.length, causes: causesOf(moves) };
}

function candidatesOf(moves: readonly GradedMove[]): Candidate[] {
  return moves.flatMap(({ moment, diagnosis, loss }) => (diagnosis ? { moment, loss, ...diagnosis } : []));
}

/** A moment as it would have been at a typical tempo, with the places that the player was too slow for. */
function outOfReach(moment: Moment): Candidate {
  const position = { ...moment.position, tempo: TYPICAL_TEMPO };
  const { options, loss } = gradePlacement(position, moment.played);
  return { moment: { ...moment, position }, loss, cause: { name: 'time' }, remedies: [options[0].piece] };
}

/** The same game always gets the same review. */
export function reviewOf(replay: Replay): Review {
  const moves = reviewedMovesOf(replay);
  return {
    summary: summaryOf(moves),
    praise: praiseOf(moves),
    mistakes: costliest(candidatesOf(moves)),
    bestMove: bestMoveOf(moves),
  };
}

/** The review's summary alone, which needs no judge, and so takes a fraction of the time. */
export function summarize(replay: Replay): ReviewSummary | undefined {
  return summaryOf(reviewedMovesOf(replay));
}

/** A game's latest mistakes with one cause, for trying a habit again. */
export function mistakesBy(cause: CauseName, replay: Replay, most: number): Mistake[] {
  const candidates = reviewedMovesOf(replay).flatMap((move) =>
    cause === 'time' && isMistake(lossToSlowness(move)) ? outOfReach(move.moment) : candidatesOf([move]),
  );
  return latestReal(
    candidates.filter((candidate) => candidate.cause.name === cause),
    most,
  );
}
