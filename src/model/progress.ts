import type { Pace } from '../engine/rules.ts';
import { meanOf } from './goals.ts';
import { type HistoryEntry, RECENT_GAMES } from './history.ts';
import { type Trend, trendOf } from './trend.ts';

/** Means are whole points, and the change is between those, so that the figures on screen agree with one another. */
export type Progress =
  | { readonly missing: number }
  | { readonly recent: number; readonly before: number; readonly change: number; readonly trend: Trend };

export const GAMES_FOR_PROGRESS = 2 * RECENT_GAMES;
/** A smaller share of the mean is not worth telling, however steady. */
const MIN_CHANGE = 0.1;

/** The last ten games of a pace against the ten before them. The two paces' scores cannot be compared. */
export function progressOf(games: readonly HistoryEntry[], pace: Pace): Progress {
  const last = games
    .filter((game) => game.pace === pace)
    .slice(-GAMES_FOR_PROGRESS)
    .map(({ score }) => score);
  if (last.length < GAMES_FOR_PROGRESS) return { missing: GAMES_FOR_PROGRESS - last.length };
  const [earlier, later] = [last.slice(0, RECENT_GAMES), last.slice(RECENT_GAMES)];
  const [before, recent] = [meanOf(earlier), meanOf(later)];
  const change = recent - before;
  return { recent, before, change, trend: Math.abs(change) > MIN_CHANGE * before ? trendOf(earlier, later) : 'level' };
}
