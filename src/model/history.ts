import type { Pace } from '../engine/rules.ts';
import { greater } from './json.ts';
import type { ReviewSummary } from './review-summary.ts';
import type { SavedGame } from './saved-game.ts';

const RANKED_GAMES = 10;
export const RECENT_GAMES = 10;

interface Tallies {
  readonly lines: number;
  readonly pieces: number;
  readonly fourLineClears: number;
  readonly duration: number;
}

/** A finished game. */
export interface HistoryEntry extends Tallies {
  readonly id: string;
  /** Rises with each game, so a wrong clock changes only `endedAt`. */
  readonly order: number;
  readonly endedAt: number;
  readonly pace: Pace;
  readonly score: number;
  /** Missing if the game has no replay. */
  readonly seed?: number | undefined;
  /** Missing until the game has been reviewed. */
  readonly review?: ReviewSummary | undefined;
  /** An earlier release counted it in its totals. */
  readonly isCounted?: boolean | undefined;
  /** An earlier release kept it for its score, and dropped the games around it. */
  readonly isIsolated?: boolean | undefined;
}

export interface Totals extends Tallies {
  readonly games: number;
}

/** What one installation of an earlier release had counted, including games that it no longer listed. */
export interface EarlierTotals extends Totals {
  readonly origin: string;
}

export interface History {
  /** In the order that they were played. */
  readonly games: readonly HistoryEntry[];
  readonly totals: Totals;
}

const FIGURES = ['games', 'lines', 'pieces', 'fourLineClears', 'duration'] as const;

function totalsFrom(figureOf: (name: keyof Totals) => number): Totals {
  return Object.fromEntries(FIGURES.map((name) => [name, figureOf(name)])) as Record<keyof Totals, number>;
}

export function hasPossibleLines({ lines, fourLineClears }: Tallies): boolean {
  return fourLineClears * 4 <= lines;
}

export function entryOf({ id, savedAt, game, log }: SavedGame, order: number): HistoryEntry {
  const { pace, score, lines, pieces, fourLineClears, time: duration } = game;
  return { id, order, endedAt: savedAt, pace, score, lines, pieces, fourLineClears, duration, seed: log?.seed };
}

export function mergeEntry(a: HistoryEntry, b: HistoryEntry): HistoryEntry {
  const resultOf = ({ order, seed, review, isCounted, isIsolated, ...result }: HistoryEntry) => result;
  return {
    ...greater(resultOf(a), resultOf(b)),
    order: Math.min(a.order, b.order),
    seed: greater(a.seed, b.seed),
    review: greater(a.review, b.review),
    isCounted: a.isCounted || b.isCounted,
    isIsolated: a.isIsolated && b.isIsolated,
  };
}

/** An installation only ever added to its totals. */
export function mergeTotals(a: EarlierTotals, b: EarlierTotals): EarlierTotals {
  return { origin: a.origin, ...totalsFrom((name) => Math.max(a[name], b[name])) };
}

export function historyOf(entries: readonly HistoryEntry[], earlier: readonly Totals[]): History {
  const games = [...entries].sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  const [counted, uncounted] = [games.filter((game) => game.isCounted), games.filter((game) => !game.isCounted)];
  const totals = totalsFrom((name) => {
    const sum = (all: readonly Partial<Totals>[]): number => all.reduce((total, each) => total + (each[name] ?? 1), 0);
    // Two devices that were cloned from one storage share an origin, and may list more than its totals.
    return Math.min(Math.max(sum(earlier), sum(counted)) + sum(uncounted), Number.MAX_SAFE_INTEGER);
  });
  return { games, totals };
}

/** A pace's games that followed one another, for a mean or a trend. */
export function sequenceOf(games: readonly HistoryEntry[], pace: Pace): HistoryEntry[] {
  return games.filter((game) => game.pace === pace && !game.isIsolated);
}

/** The ten best games of a pace. Of two equal scores, the earlier ranks higher. */
export function ranking(games: readonly HistoryEntry[], pace: Pace): HistoryEntry[] {
  let best: HistoryEntry[] = [];
  for (const game of games) {
    if (game.pace !== pace || game.score <= (best[RANKED_GAMES - 1]?.score ?? -1)) continue;
    best = [...best, game].sort((a, b) => b.score - a.score).slice(0, RANKED_GAMES);
  }
  return best;
}
