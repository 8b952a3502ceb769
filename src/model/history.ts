import { PACES, type Pace } from '../engine/rules.ts';
import type { ReviewSummary } from './review-summary.ts';
import type { SavedGame } from './saved-game.ts';

export const KEPT_GAMES = 500;
const RANKED_GAMES = 10;
export const RECENT_GAMES = 10;

interface Tallies {
  readonly lines: number;
  readonly pieces: number;
  readonly fourLineClears: number;
  readonly duration: number;
}

export interface HistoryEntry extends Tallies {
  readonly id: string;
  readonly endedAt: number;
  readonly pace: Pace;
  readonly score: number;
  /** Missing until the game has been reviewed, and for one in which the player did nothing. */
  readonly review?: ReviewSummary | undefined;
}

export interface Totals extends Tallies {
  readonly games: number;
}

export interface History {
  /** Names this installation in `totals`. */
  readonly origin: string;
  /**
   * Totals since the first game, which outlive the games below. Each installation adds only to its own entry, so
   * merging keeps the larger of each, and no import, however often repeated, counts a game twice.
   */
  readonly totals: Readonly<Record<string, Totals>>;
  /** In the order that they were played, which a wrong clock does not change. */
  readonly games: readonly HistoryEntry[];
}

const NO_TOTALS: Totals = { games: 0, lines: 0, pieces: 0, fourLineClears: 0, duration: 0 };

export function hasPossibleLines({ lines, fourLineClears }: Tallies): boolean {
  return fourLineClears * 4 <= lines;
}

export function sumOf(all: readonly Totals[]): Totals {
  const names = Object.keys(NO_TOTALS) as (keyof Totals)[];
  const sum = (name: keyof Totals): number => all.reduce((total, each) => total + each[name], 0);
  return Object.fromEntries(names.map((name) => [name, Math.min(sum(name), Number.MAX_SAFE_INTEGER)])) as Record<
    keyof Totals,
    number
  >;
}

/** The ten best games of a pace. Of two equal scores, the earlier ranks higher. */
export function ranking(games: readonly HistoryEntry[], pace: Pace): HistoryEntry[] {
  return games
    .filter((game) => game.pace === pace)
    .sort((a, b) => b.score - a.score)
    .slice(0, RANKED_GAMES);
}

/** Adding a game that is already there changes nothing. */
export function withGame(history: History, { id, savedAt, game }: SavedGame): History {
  const { pace, score, lines, pieces, fourLineClears, time: duration } = game;
  return withSummary(history, { id, endedAt: savedAt, pace, score, lines, pieces, fourLineClears, duration });
}

export function withSummary(history: History, summary: HistoryEntry): History {
  if (history.games.some(({ id }) => id === summary.id)) return history;
  const own = sumOf([history.totals[history.origin] ?? NO_TOTALS, { ...summary, games: 1 }]);
  return { ...history, totals: { ...history.totals, [history.origin]: own }, games: kept([...history.games, summary]) };
}

/** The games whose replays are worth their space, the most valuable first: the best of each pace, then the latest. */
export function replayIds({ games }: Pick<History, 'games'>): Set<string> {
  const ranked = PACES.flatMap((pace) => [...ranking(games, pace).entries()]).sort(([a], [b]) => a - b);
  const latest = games.slice(-RECENT_GAMES).reverse();
  return new Set([...ranked.map(([, game]) => game), ...latest].map(({ id }) => id));
}

/** The latest games, and older ones for as long as they rank. */
export function kept(games: readonly HistoryEntry[]): HistoryEntry[] {
  const ranked = new Set(PACES.flatMap((pace) => ranking(games, pace)));
  return games.filter((game, index) => index >= games.length - KEPT_GAMES || ranked.has(game));
}
