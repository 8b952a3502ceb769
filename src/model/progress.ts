import type { Pace } from '../engine/rules.ts';
import { meanOf } from './goals.ts';
import { type HistoryEntry, RECENT_GAMES } from './history.ts';

/** Means are whole points, and the change is between those, so that the figures on screen agree with one another. */
export type Progress =
  { readonly missing: number } | { readonly recent: number; readonly before: number; readonly change: number };

export const GAMES_FOR_PROGRESS = 2 * RECENT_GAMES;

/** The last ten games of a pace against the ten before them. The two paces' scores cannot be compared. */
export function progressOf(games: readonly HistoryEntry[], pace: Pace): Progress {
  const last = games
    .filter((game) => game.pace === pace)
    .slice(-GAMES_FOR_PROGRESS)
    .map(({ score }) => score);
  if (last.length < GAMES_FOR_PROGRESS) return { missing: GAMES_FOR_PROGRESS - last.length };
  const before = meanOf(last.slice(0, RECENT_GAMES));
  const recent = meanOf(last.slice(RECENT_GAMES));
  return { recent, before, change: recent - before };
}
