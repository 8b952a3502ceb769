import type { Piece } from '../engine/piece.ts';
import type { CauseName, Causes, ReviewSummary } from '../model/review-summary.ts';
import type { Replay } from '../replay/code.ts';
import { type Diagnosis, diagnose } from './causes.ts';
import { costliest } from './costliest.ts';
import { accuracyOf, type Grade, isMistake, optionsOf, type Position } from './grading.ts';
import { type Judgement, judge } from './judgement.ts';
import { type Move, movesOf } from './moves.ts';
import { isSteering, type Tempo, TYPICAL_TEMPO, tempoOf } from './tempo.ts';

/** A placement that the review shows. */
export interface Moment {
  /** Which piece of the game, counting from 1. */
  readonly number: number;
  /** When that piece spawned. */
  readonly time: number;
  readonly position: Position;
  readonly played: Piece;
  readonly grade: Grade;
}

export interface Mistake extends Moment, Diagnosis {}

export interface BestMove extends Moment {
  readonly lines: number;
  /** Every other placement within reach would have been a mistake. */
  readonly wasOnlyGood: boolean;
}

export interface Review {
  /** The number of the piece that `grades` begins with: 1, unless the game was too long to review whole. */
  readonly firstPiece: number;
  readonly grades: readonly Grade[];
  /** How many of the placements that the accuracy counts got each grade. */
  readonly counts: Readonly<Record<Grade, number>>;
  /** Missing when the player did nothing that could be judged. */
  readonly summary: ReviewSummary | undefined;
  /** Up to three, the costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly bestMove: BestMove | undefined;
}

interface JudgedMove extends Judgement {
  readonly move: Move;
  readonly moment: Moment;
  /** Only for a mistake. */
  readonly diagnosis: Diagnosis | undefined;
}

/** No placement counts for more than this, so that one that ends the game does not outweigh all the others. */
const MAX_LOSS = 25;

function judgeMove(move: Move, tempo: Tempo): JudgedMove {
  const { before, after, piece: played } = move;
  const { board, pace, score, lines } = before;
  const position = { board, kind: played.kind, next: before.dealer.next, progress: { pace, score, lines }, tempo };
  const judgement = judge(position, played);
  const { grade, loss, isLost, options } = judgement;
  return {
    ...judgement,
    loss: Math.min(loss, MAX_LOSS),
    move,
    moment: { number: after.pieces, time: before.time, position, played, grade },
    diagnosis: isMistake(loss) && !isLost ? diagnose(move, position, options) : undefined,
  };
}

/** After the last command nobody was playing, and in a lost position nothing could have helped. */
function whilePlayable(moves: readonly JudgedMove[]): JudgedMove[] {
  const lastTouched = moves.findLastIndex(({ move }) => move.commands.length > 0);
  return moves.slice(0, lastTouched + 1).filter(({ isLost }) => !isLost);
}

/** What a typical tempo would have gained. That is no mistake, since it was out of reach, but it can be a habit. */
function lossToSlowness({ moment: { position }, options: [best] }: JudgedMove): number {
  const { reaction, press, slide } = position.tempo;
  if (reaction <= TYPICAL_TEMPO.reaction && Math.max(press, slide) <= TYPICAL_TEMPO.press) return 0;
  return Math.min(MAX_LOSS, best.cost - optionsOf({ ...position, tempo: TYPICAL_TEMPO })[0].cost);
}

/** Slowness is read from the whole game, because it shows most in the last pieces, which lock before any press. */
function causesOf(counted: readonly JudgedMove[], all: readonly JudgedMove[]): Causes {
  const causes: { -readonly [Name in CauseName]?: Causes[Name] } = {};
  const add = (name: CauseName, loss: number): void => {
    const { count = 0, cost = 0 } = causes[name] ?? {};
    causes[name] = { count: count + 1, cost: cost + Math.round(loss) };
  };
  for (const { diagnosis, loss } of counted) if (diagnosis?.cause) add(diagnosis.cause.name, loss);
  for (const move of all) {
    const loss = move.diagnosis?.cause?.name === 'time' ? 0 : lossToSlowness(move);
    if (isMistake(loss)) add('time', loss);
  }
  return causes;
}

/** Pieces that were only dropped, after the last one that was steered, are a player giving up, and do not count. */
function countedOf(all: readonly JudgedMove[]): JudgedMove[] {
  const lastSteered = all.findLastIndex(({ move }) => move.commands.some(({ command }) => isSteering(command)));
  return whilePlayable(lastSteered < 0 ? all : all.slice(0, lastSteered + 1));
}

function summaryOf(all: readonly JudgedMove[]): ReviewSummary | undefined {
  const counted = countedOf(all);
  if (counted.length === 0) return undefined;
  const accuracy = counted.reduce((sum, { loss }) => sum + accuracyOf(loss), 0) / counted.length;
  return { accuracy: Math.round(accuracy), pieces: counted.length, causes: causesOf(counted, all) };
}

/** Of the best placements, the one that cleared most and stood out most from the second best. */
function bestMoveOf(moves: readonly JudgedMove[]): BestMove | undefined {
  const candidates = moves
    .filter(({ grade, move, options }) => grade === 'best' && move.commands.length > 0 && options.length > 1)
    .map(({ moment, move, loss, options: [first, second = first] }) => {
      const lines = move.after.lines - move.before.lines;
      const lead = Math.min(second.cost - first.cost - loss, MAX_LOSS / 2);
      return { merit: lead + 4 * lines ** 2, bestMove: { ...moment, lines, wasOnlyGood: isMistake(lead) } };
    })
    .filter(({ bestMove }) => bestMove.lines > 0 || bestMove.wasOnlyGood);
  return candidates.sort((a, b) => b.merit - a.merit)[0]?.bestMove;
}

function mistakesOf(moves: readonly JudgedMove[]): Mistake[] {
  const suspects = moves.flatMap(({ moment, diagnosis, loss }) => (diagnosis ? { ...moment, ...diagnosis, loss } : []));
  return costliest(suspects);
}

function judgeGame(moves: readonly Move[]): JudgedMove[] {
  const tempo = tempoOf(moves);
  return moves.map((move) => judgeMove(move, tempo));
}

/** Reviews a game. The same game always gets the same review. */
export function reviewOf(replay: Replay): Review {
  const judged = judgeGame(movesOf(replay));
  const moves = whilePlayable(judged);
  const counts = { best: 0, good: 0, doubtful: 0, error: 0 };
  for (const { grade } of countedOf(judged)) counts[grade]++;
  return {
    firstPiece: judged[0]?.moment.number ?? 1,
    grades: judged.map(({ grade }) => grade),
    counts,
    summary: summaryOf(judged),
    mistakes: mistakesOf(moves),
    bestMove: bestMoveOf(moves),
  };
}

/** The review's summary alone, which takes no playouts to rank the mistakes, and so a fraction of the time. */
export function summarize(replay: Replay): ReviewSummary | undefined {
  return summaryOf(judgeGame(movesOf(replay)));
}
