export type Trend = 'better' | 'level' | 'worse';

/**
 * Of all pairs of an earlier and a later game, the share that the later must win (Mann and Whitney's U). With ten games
 * against ten, luck alone passes the first 7.2% of the time and the second 1.4%: a false fall is the unkinder error.
 */
const BETTER_FROM = 0.7;
const WORSE_UP_TO = 0.21;

/** Whether a figure, of which more is better, has changed by more than luck. One freak game cannot decide it. */
export function trendOf(earlier: readonly number[], later: readonly number[]): Trend {
  const mean = (figures: readonly number[]): number =>
    figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
  const wins = mean(later.flatMap((one) => earlier.map((other) => (1 + Math.sign(one - other)) / 2)));
  // The means are on screen, so they must agree.
  const change = mean(later) - mean(earlier);
  if (wins >= BETTER_FROM && change > 0) return 'better';
  return wins <= WORSE_UP_TO && change < 0 ? 'worse' : 'level';
}
