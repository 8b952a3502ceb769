import { CAUSES, type CauseName, type ReviewSummary } from '../model/review-summary.ts';

const GAMES_FOR_HABIT = 5;
const HABIT_GAMES = 10;

/** To stand out, a cause must cost this much a piece, and this many times as much as any other. */
const MIN_COST_PER_PIECE = 0.5;
const MIN_LEAD = 1.4;
/** A smaller change in how often it happens is taken for chance. */
const MIN_CHANGE = 0.25;

export interface Habit {
  readonly cause: CauseName;
  /** How many games were read, and how many placements it spoiled in them. */
  readonly games: number;
  readonly count: number;
  /** The later half of those games against the earlier, by the share of pieces. */
  readonly trend: 'shrinking' | 'steady' | 'growing';
}

function total(reviews: readonly ReviewSummary[], figureOf: (review: ReviewSummary) => number | undefined): number {
  return reviews.reduce((sum, review) => sum + (figureOf(review) ?? 0), 0);
}

function perPiece(reviews: readonly ReviewSummary[], cause: CauseName, figure: 'count' | 'cost'): number {
  const pieces = total(reviews, (review) => review.pieces);
  return total(reviews, ({ causes }) => causes[cause]?.[figure]) / Math.max(1, pieces);
}

function trendOf(reviews: readonly ReviewSummary[], cause: CauseName): Habit['trend'] {
  const half = reviews.length >> 1;
  const earlier = perPiece(reviews.slice(0, half), cause, 'count');
  const later = perPiece(reviews.slice(half), cause, 'count');
  if (Math.abs(later - earlier) <= MIN_CHANGE * Math.max(earlier, later)) return 'steady';
  return later < earlier ? 'shrinking' : 'growing';
}

/** The cause that cost most in the last ten of these reviews, oldest first, if one stands out. */
export function habitOf(all: readonly ReviewSummary[]): Habit | undefined {
  if (all.length < GAMES_FOR_HABIT) return undefined;
  const reviews = all.slice(-HABIT_GAMES);
  const costOf = (cause: CauseName): number => perPiece(reviews, cause, 'cost');
  const [cause, second] = [...CAUSES].sort((a, b) => costOf(b) - costOf(a)) as [CauseName, CauseName];
  if (costOf(cause) < Math.max(MIN_COST_PER_PIECE, MIN_LEAD * costOf(second))) return undefined;
  const count = total(reviews, ({ causes }) => causes[cause]?.count);
  return { cause, games: reviews.length, count, trend: trendOf(reviews, cause) };
}
