import { resultIn } from '../../replay/row.ts';
import type { Named } from './names.ts';
import type { KnownResult } from './player.ts';

export interface Rank {
  /** From 1. Equals share a place, and the places after them are skipped. */
  readonly place: number;
  readonly isTied: boolean;
  /** How many are below. */
  readonly beaten: number;
}

type Person = Pick<Named, 'id' | 'name' | 'isOwn'>;

export interface LeaderboardRow extends Person, KnownResult, Rank {}

/** One round's results, best first. */
export type Leaderboard = readonly LeaderboardRow[];

/** Highest first. The order of equals is kept. */
export function ranked<T>(items: readonly T[], figureOf: (item: T) => number): (T & Rank)[] {
  const sorted = [...items].sort((a, b) => figureOf(b) - figureOf(a));
  const figures = sorted.map(figureOf);
  return sorted.map((item) => {
    const [first, last] = [figures.indexOf(figureOf(item)), figures.lastIndexOf(figureOf(item))];
    return { ...item, place: first + 1, isTied: last > first, beaten: figures.length - 1 - last };
  });
}

/** In the same order on every device. */
export function leaderboardOf(players: readonly Named[], round: number): Leaderboard {
  const rows = players.flatMap((player) => {
    const { id, name, isOwn } = player;
    const result = resultIn(player, round);
    return result ? [{ ...result, id, name, isOwn }] : [];
  });
  rows.sort((a, b) => (a.id < b.id ? -1 : 1));
  return ranked(rows, ({ score }) => score);
}

export function ownRowOf<T extends Person>(rows: readonly T[]): T | undefined {
  return rows.find(({ isOwn }) => isOwn);
}

export function othersIn<T extends Pick<Person, 'isOwn'>>(rows: readonly T[]): T[] {
  return rows.filter(({ isOwn }) => !isOwn);
}

export function leadersOf<T extends Rank>(rows: readonly T[]): T[] {
  return rows.filter(({ place }) => place === 1);
}

/** Gold is 0. Last place has none, however few play. */
export function medalOf({ place, beaten }: Rank): number | undefined {
  return place <= 3 && beaten > 0 ? place - 1 : undefined;
}

/** The game behind a row's score, if this device has it. */
export function gameOfRow({ placements, score }: KnownResult): KnownResult['placements'] {
  return placements?.score === score ? placements : undefined;
}
