// What went well in a game.
import { isMistake } from './grading.ts';
import type { Moment } from './judge.ts';
import type { GradedMove } from './review.ts';

/** It completed lines, or else every other placement within reach would have been a mistake. */
export interface BestMove extends Moment {
  readonly lines: number;
}

/** The most notable good thing about a game: its four-line clears, its longest run with no mistake, or its good pieces. */
export type Praise =
  | { readonly kind: 'fourLines' | 'streak'; readonly count: number }
  | { readonly kind: 'good'; readonly count: number; readonly of: number };

const LONG_STREAK = 15;
/** A placement that stands out by more than this stands out no further. */
const MAX_LEAD = 12;

const linesOf = ({ move }: GradedMove): number => move.after.lines - move.before.lines;

/** Of the best placements, the one that cleared most and stood out most from the second best. */
export function bestMoveOf(moves: readonly GradedMove[]): BestMove | undefined {
  const candidates = moves
    .filter(({ grade, move, options }) => grade === 'best' && move.commands.length > 0 && options.length > 1)
    .map((each) => {
      const [first, second = first] = each.options;
      const lines = linesOf(each);
      const lead = Math.min(second.cost - first.cost - each.loss, MAX_LEAD);
      return { lead, merit: lead + 4 * lines ** 2, bestMove: { ...each.moment, lines } };
    })
    .filter(({ bestMove, lead }) => bestMove.lines > 0 || isMistake(lead));
  return candidates.sort((a, b) => b.merit - a.merit)[0]?.bestMove;
}

export function praiseOf(moves: readonly GradedMove[]): Praise | undefined {
  const good = moves.filter(({ loss }) => !isMistake(loss));
  const fourLines = moves.filter((move) => linesOf(move) === 4).length;
  let [streak, longest] = [0, 0];
  good.forEach(({ moment }, index) => {
    streak = good[index - 1]?.moment.number === moment.number - 1 ? streak + 1 : 1;
    longest = Math.max(longest, streak);
  });

  if (fourLines > 0) return { kind: 'fourLines', count: fourLines };
  if (longest >= LONG_STREAK && good.length < moves.length) return { kind: 'streak', count: longest };
  return good.length > 0 ? { kind: 'good', count: good.length, of: moves.length } : undefined;
}
