// What the review's screen shows for a moment, in each of its states.
import type { Mistake, Moment, Verdict } from '../../analysis/judge.ts';
import type { BestMove } from '../../analysis/praise.ts';
import { ghostOf, ROWS } from '../../engine/board.ts';
import type { Piece } from '../../engine/piece.ts';
import { topOf } from '../../model/stack.ts';
import type { Overlay } from '../../ui/bb-static-board.ts';
import { mistakeWords, type Words } from './mistake-words.ts';
import { answerWords, bestMoveWords, TRYING_WORDS, verdictWords } from './placement-words.ts';

export interface View {
  readonly overlay: Overlay;
  readonly words: Words;
  /** Whether a good placement is on the board, so that the next moment comes next. */
  readonly isDone: boolean;
}

const FEWEST_ROWS = 11;
/** Room for any piece to turn above the stack. */
const FREE_ROWS = 4;

/** The empty rows at the top are left out, which makes the cells larger. */
export function firstRowOf({ position }: Moment): number {
  return Math.max(0, Math.min(topOf(position.board) - FREE_ROWS, ROWS - FEWEST_ROWS));
}

/** `times` is how often the game had the mistake's cause. */
export function playedView(mistake: Mistake, times?: number): View {
  const overlay: Overlay = { piece: mistake.played, tone: 'error', gaps: mistake.cause.gaps };
  return { overlay, words: mistakeWords(mistake, times), isDone: false };
}

export function tryingView({ position, played }: Mistake, piece: Piece, hasGhost: boolean): View {
  const ghost = hasGhost ? ghostOf(position.board, piece) : undefined;
  return { overlay: { piece, ghost, other: played }, words: TRYING_WORDS, isDone: false };
}

/** There is no verdict if the analysis failed. */
export function triedView(mistake: Mistake, piece: Piece, verdict: Verdict | undefined): View {
  const isDone = verdict === 'right' || verdict === 'rightButFar';
  const overlay: Overlay = { piece, tone: isDone ? 'best' : 'doubtful', other: mistake.played };
  return { overlay, words: verdictWords(mistake, piece, verdict), isDone };
}

export function answerView(mistake: Mistake): View {
  const overlay: Overlay = { piece: mistake.better, tone: 'best', other: mistake.played };
  return { overlay, words: answerWords(mistake), isDone: true };
}

export function bestMoveView(bestMove: BestMove): View {
  return { overlay: { piece: bestMove.played, tone: 'best' }, words: bestMoveWords(bestMove), isDone: true };
}
