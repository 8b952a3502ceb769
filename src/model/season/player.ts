import type { Placements } from '../../replay/coded-placements.ts';
import type { Result, Row } from '../../replay/row.ts';
import { greater } from '../json.ts';

export interface KnownResult extends Result {
  /** Of their best game that reached this device, which may be below their score. */
  readonly placements?: Placements | undefined;
  /** Whether this score came in its player's own link, and not only in other people's. */
  readonly isFirsthand?: boolean | undefined;
}

/** A row, apart from whose it is. */
export interface Entry extends Omit<Row, 'id'> {
  readonly results: readonly KnownResult[];
  /** Among those with this nickname on this device, as in "Ana (2)". */
  readonly number?: number | undefined;
}

/** A row, with what only this device knows about it. */
export interface Player extends Entry {
  readonly id: string;
  /** Of the format 1 link that the row came from, which a backup may later show to be the player's own. */
  readonly checksum?: string | undefined;
  readonly hidden?: Switch | undefined;
}

/** How often something was turned on or off. Merging takes the higher count, so the later change wins. */
export type Switch = number;

export function isOn(count: Switch = 0): boolean {
  return count % 2 === 1;
}

export function switched(count: Switch | undefined, on: boolean): Switch {
  return (count ?? 0) + Number(isOn(count) !== on);
}

export function union(a: readonly string[] = [], b: readonly string[] = []): string[] {
  return [...new Set([...a, ...b])].sort();
}

/** One item for each key, in the order of the keys. */
function mergeBy<T>(items: readonly T[], keyOf: (item: T) => number | string, merge: (a: T, b: T) => T): T[] {
  const byKey = new Map<number | string, T>();
  for (const item of items) {
    const known = byKey.get(keyOf(item));
    byKey.set(keyOf(item), known ? merge(known, item) : item);
  }
  return [...byKey.values()].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

function mergeResult(a: KnownResult, b: KnownResult): KnownResult {
  // An unknown attempt, 0, gives way to any other.
  const best = greater(a, b, ({ score, attempt, isFirsthand }) => [score, attempt > 0, -attempt, !!isFirsthand]);
  return {
    round: a.round,
    score: best.score,
    attempt: best.attempt,
    aliases: a.aliases || b.aliases ? union(a.aliases, b.aliases) : undefined,
    placements: greater(a.placements, b.placements, (game) => game?.score),
    isFirsthand: best.isFirsthand || undefined,
  };
}

export function mergeResults(...lists: (readonly KnownResult[])[]): KnownResult[] {
  return mergeBy(lists.flat(), ({ round }) => round, mergeResult);
}

export function mergeEntries(a: Entry, b: Entry): Entry {
  const named = greater(a, b, (entry) => [entry.revision, entry.nickname, entry.number && -entry.number]);
  const { nickname, revision, number } = named;
  return { nickname, revision, number, results: mergeResults(a.results, b.results) };
}

function mergePlayer(a: Player, b: Player): Player {
  return {
    id: a.id,
    ...mergeEntries(a, b),
    checksum: greater(a.checksum, b.checksum),
    hidden: greater(a.hidden, b.hidden),
  };
}

/** Each part is a maximum or a union, so neither the order of merges nor their repetition matters. */
export function mergePlayers(...lists: (readonly Player[])[]): Player[] {
  return mergeBy(lists.flat(), ({ id }) => id, mergePlayer);
}

/** A row with no id and no name, such as a replay's. It is a score to beat on this device, and is never sent on. */
export function isGuest({ revision, nickname }: Entry): boolean {
  return revision === 0 && !nickname;
}
