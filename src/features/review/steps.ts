// What the review's screen shows for a moment, in each of its states.
import { verdictOf } from '../../analysis/comparison.ts';
import type { BestMove, Mistake, Moment } from '../../analysis/review.ts';
import { ghostOf, ROWS } from '../../engine/board.ts';
import type { Piece } from '../../engine/piece.ts';
import { topOf } from '../../model/stack.ts';
import type { Overlay } from '../../ui/bb-static-board.ts';
import { answerWords, bestMoveWords, gapsOf, mistakeWords, TRYING_WORDS, verdictWords, type Words } from './words.ts';

export interface View {
  readonly overlay: Overlay;
  readonly words: Words;
  /** Whether the better placement has been found or shown, so that the next step comes next. */
  readonly isSolved: boolean;
}

const FEWEST_ROWS = 11;
/** Room for any piece to turn above the stack. */
const FREE_ROWS = 4;

/** The empty rows at the top are left out, which makes the cells larger. */
export function firstRowOf({ position }: Moment): number {
  return Math.max(0, Math.min(topOf(position.board) - FREE_ROWS, ROWS - FEWEST_ROWS));
}

export function playedView(mistake: Mistake): View {
  const { played, grade } = mistake;
  const tone = grade === 'error' ? 'error' : 'doubtful';
  return { overlay: { piece: played, tone, gaps: gapsOf(mistake) }, words: mistakeWords(mistake), isSolved: false };
}

export function tryingView({ position, played }: Mistake, piece: Piece, hasGhost: boolean): View {
  const ghost = hasGhost ? ghostOf(position.board, piece) : undefined;
  return { overlay: { piece, ghost, other: played }, words: TRYING_WORDS, isSolved: false };
}

export function triedView(mistake: Mistake, piece: Piece): View {
  const verdict = verdictOf(mistake.position, piece, mistake.played);
  const isSolved = verdict === 'right' || verdict === 'rightButFar';
  const overlay: Overlay = { piece, tone: isSolved ? 'best' : 'doubtful', other: mistake.played };
  return { overlay, words: verdictWords(mistake, piece, verdict), isSolved };
}

export function answerView(mistake: Mistake): View {
  const overlay: Overlay = { piece: mistake.better, tone: 'best', other: mistake.played };
  return { overlay, words: answerWords(mistake), isSolved: true };
}

export function bestMoveView(bestMove: BestMove): View {
  return { overlay: { piece: bestMove.played, tone: 'best' }, words: bestMoveWords(bestMove), isSolved: true };
}
