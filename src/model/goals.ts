import { type HistoryEntry, RECENT_GAMES } from './history.ts';

/** Scores that are nearer than the record. */
export interface Goals {
  /** The mean of the last ten games, once there are three. */
  readonly mean: number | undefined;
  /** The best since midnight, by the device's clock. */
  readonly today: number | undefined;
}

export const GAMES_FOR_MEAN = 3;

/** Rounded, so that a difference from it agrees with the figure on screen. */
export function meanOf(figures: readonly number[]): number {
  return Math.round(figures.reduce((sum, figure) => sum + figure, 0) / figures.length);
}

/** `games` are of one pace, oldest first. */
export function goalsOf(games: readonly HistoryEntry[], now: number): Goals {
  const [start, end] = [0, 24].map((hour) => new Date(now).setHours(hour, 0, 0, 0)) as [number, number];
  const scoresOf = (some: readonly HistoryEntry[]): number[] => some.map(({ score }) => score);
  const today = scoresOf(games.filter(({ endedAt }) => endedAt >= start && endedAt < end));
  return {
    mean: games.length >= GAMES_FOR_MEAN ? meanOf(scoresOf(games.slice(-RECENT_GAMES))) : undefined,
    today: today.length > 0 ? Math.max(...today) : undefined,
  };
}
