import { PACES, type Pace } from '../engine/rules.ts';
import type { Match } from './match.ts';

const KEPT_GAMES = 500;
const RANKED_GAMES = 10;
export const RECENT_GAMES = 10;

interface Tallies {
  readonly lines: number;
  readonly pieces: number;
  readonly fourLineClears: number;
  readonly duration: number;
}

export interface Summary extends Tallies {
  readonly id: string;
  readonly endedAt: number;
  readonly pace: Pace;
  readonly score: number;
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
  /** Oldest first. */
  readonly games: readonly Summary[];
}

const NO_TOTALS: Totals = { games: 0, lines: 0, pieces: 0, fourLineClears: 0, duration: 0 };

export function isPossibleHistory({ totals, games }: History): boolean {
  return (
    [...Object.values(totals), ...games].every(({ lines, fourLineClears }) => fourLineClears * 4 <= lines) &&
    new Set(games.map(({ id }) => id)).size === games.length
  );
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
export function ranking(games: readonly Summary[], pace: Pace): Summary[] {
  return games
    .filter((game) => game.pace === pace)
    .sort((a, b) => b.score - a.score)
    .slice(0, RANKED_GAMES);
}

/** Adding a game that is already there changes nothing. */
export function withGame(history: History, { id, savedAt, game }: Match): History {
  if (history.games.some((other) => other.id === id)) return history;
  const { pace, score, lines, pieces, fourLineClears, time: duration } = game;
  const summary = { id, endedAt: savedAt, pace, score, lines, pieces, fourLineClears, duration };
  const own = sumOf([history.totals[history.origin] ?? NO_TOTALS, { ...summary, games: 1 }]);
  return { ...history, totals: { ...history.totals, [history.origin]: own }, games: kept([...history.games, summary]) };
}

export function merged(ours: History, theirs: History): History {
  const larger = Object.entries(theirs.totals).filter(
    ([origin, { games }]) => games > (ours.totals[origin]?.games ?? 0),
  );
  const known = new Set(ours.games.map(({ id }) => id));
  const games = [...ours.games, ...theirs.games.filter(({ id }) => !known.has(id))];
  games.sort((a, b) => a.endedAt - b.endedAt);
  return { ...ours, totals: { ...ours.totals, ...Object.fromEntries(larger) }, games: kept(games) };
}

/** The games whose replays are worth their space: the latest, and the best of each pace. */
export function replayIds({ games }: History): Set<string> {
  const best = PACES.flatMap((pace) => ranking(games, pace).slice(0, 1));
  return new Set([...games.slice(-RECENT_GAMES), ...best].map(({ id }) => id));
}

/** The latest games, and older ones for as long as they rank. */
function kept(games: readonly Summary[]): Summary[] {
  const ranked = new Set(PACES.flatMap((pace) => ranking(games, pace)));
  return games.filter((game, index) => index >= games.length - KEPT_GAMES || ranked.has(game));
}
