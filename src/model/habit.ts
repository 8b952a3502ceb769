import { CAUSES, type CauseName, type ReviewSummary } from './review-summary.ts';
import { type Trend, trendOf } from './trend.ts';

const GAMES_FOR_HABIT = 5;
const HABIT_GAMES = 10;
/** A cause that costs less than this a piece is too rare to be a habit. */
const MIN_COST_PER_PIECE = 0.5;
/** A game beats a habit with at most this share of its usual rate. */
const CLEARLY_LESS = 0.6;

export interface Habit {
  readonly cause: CauseName;
  /** How many games were read, how many placements they had, and how many of those it spoiled. */
  readonly games: number;
  readonly pieces: number;
  readonly count: number;
  /** By the share of pieces, against the ten games before. Missing until there are that many. */
  readonly trend: Trend | undefined;
}

function total(reviews: readonly ReviewSummary[], figureOf: (review: ReviewSummary) => number | undefined): number {
  return reviews.reduce((sum, review) => sum + (figureOf(review) ?? 0), 0);
}

/** The cause that cost most in the last ten of these reviews, which come oldest first. */
export function habitOf(all: readonly ReviewSummary[]): Habit | undefined {
  const reviews = all.slice(-HABIT_GAMES);
  const pieces = total(reviews, (review) => review.pieces);
  const costOf = (name: CauseName): number => total(reviews, ({ causes }) => causes[name]?.cost);
  const cause = CAUSES.reduce((worst, name) => (costOf(name) > costOf(worst) ? name : worst));
  if (reviews.length < GAMES_FOR_HABIT || costOf(cause) <= MIN_COST_PER_PIECE * pieces) return undefined;

  const before = all.slice(-2 * HABIT_GAMES, -HABIT_GAMES);
  const unspoiled = (review: ReviewSummary): number =>
    1 - (review.causes[cause]?.count ?? 0) / Math.max(1, review.pieces);
  const trend = before.length === HABIT_GAMES ? trendOf(before.map(unspoiled), reviews.map(unspoiled)) : undefined;
  return { cause, games: reviews.length, pieces, count: total(reviews, ({ causes }) => causes[cause]?.count), trend };
}

/** Whether a game had clearly less of a habit than usual, both in all and for its length. */
export function beatsHabit({ causes, pieces }: ReviewSummary, habit: Habit): boolean {
  const count = causes[habit.cause]?.count ?? 0;
  return count < habit.count / habit.games && count / pieces <= (CLEARLY_LESS * habit.count) / habit.pieces;
}
