import { checksum } from './checksum.ts';
import type { Placements } from './coded-placements.ts';

/** A player's best in one round. */
export interface Result {
  /** From 1. */
  readonly round: number;
  readonly score: number;
  /** Which of their games made the score, from 1. It is 0 if unknown: a link has it only for its latest round. */
  readonly attempt: number;
  /** The other ids that it has gone out under: an earlier phone's, or that of a shared replay. */
  readonly aliases?: readonly string[] | undefined;
}

/** One player of a season, as a link carries them. */
export interface Row {
  /** Eight hexadecimal digits. */
  readonly id: string;
  /** Empty if none was given. */
  readonly nickname: string;
  /** Rises when the nickname changes. It is 0 in an anonymous row. */
  readonly revision: number;
  /** In the order of their rounds. A round that was not played has none. */
  readonly results: readonly Result[];
}

export function resultIn<R extends Result>({ results }: { results: readonly R[] }, round: number): R | undefined {
  return results.find((result) => result.round === round);
}

/** The row for a game whose player has no id: a replay, or a format 1 link. Every device makes the same one. */
export function anonymousRow({ code, score }: Placements, nickname = '', attempt = 1): Row {
  return { id: checksum(code), nickname, revision: 0, results: [{ round: 1, score, attempt }] };
}
