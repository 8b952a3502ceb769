import * as v from 'valibot';
import { fits, fullRows, ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { HARD_DROP_GUARD_MS, LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS, PACES, SLOWEST_FALL_MS } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Log, MAX_COMMANDS } from '../replay/log.ts';
import { type Format, Timestamp, textLike, wholeNumber } from './format.ts';

/** One of the player's own games: the snapshot that resumes it and the log that replays it. */
export interface Match {
  /** Begins with the start time, so ids sort by age. */
  readonly id: string;
  readonly savedAt: number;
  /** The record when the game began. */
  readonly recordToBeat: number;
  readonly game: Game;
  readonly log?: Log | undefined;
}

export const MatchId = textLike(/^[0-9a-z-]{1,40}$/);

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function newId(seed: number): string {
  return `${Date.now().toString(36).padStart(9, '0')}-${seed.toString(36)}`;
}

const Kind = v.picklist(KINDS);
const Count = wholeNumber();
const Uint32 = wholeNumber(0, 2 ** 32 - 1);

function isPossible(game: Game): boolean {
  const { board, dealer, time } = game;
  return (
    board.length === ROWS &&
    fullRows(board).length === 0 &&
    fits(board, game.piece) !== game.over &&
    new Set([dealer.next, ...dealer.bag]).size === dealer.bag.length + 1 &&
    game.fourLineClears * 4 <= game.lines &&
    game.deadline > time &&
    game.deadline <= time + SLOWEST_FALL_MS &&
    game.hardDropFrom <= time + HARD_DROP_GUARD_MS
  );
}

const Snapshot = v.object({
  pace: v.picklist(PACES),
  time: Count,
  board: v.array(textLike(/^[.IJLOSTZ]{10}$/)),
  piece: v.object({ kind: Kind, turns: wholeNumber(0, 3), row: wholeNumber(0, ROWS), column: wholeNumber(-2, 9) }),
  dealer: v.object({ random: Uint32, next: Kind, bag: v.array(Kind) }),
  score: Count,
  lines: Count,
  pieces: Count,
  fourLineClears: Count,
  deadline: Count,
  lockWait: wholeNumber(0, LOCK_WAIT_MS),
  lockRestarts: wholeNumber(0, LOCK_RESTARTS_PER_ROW),
  hardDropFrom: Count,
  over: v.boolean(),
});

const CommandLog = v.object({
  rules: Count,
  seed: Uint32,
  count: wholeNumber(0, MAX_COMMANDS),
  lastTime: Count,
  text: v.string(),
});

export const MATCH: Format<Match> = {
  name: 'game',
  migrations: [],
  schema: v.pipe(
    v.object({
      id: MatchId,
      savedAt: Timestamp,
      recordToBeat: Count,
      game: Snapshot,
      // A damaged log costs the replay, not the game.
      log: v.fallback(v.optional(CommandLog), undefined),
    }),
    v.check(({ game }) => isPossible(game)),
  ),
};

/** Finished games wait here, one key each, until the history has taken them in. */
export const FINISHED: Format<Match> = { ...MATCH, name: 'finished' };

/** The game that the latest restart replaced, and the id of the one that took its place. */
export const DISCARDED: Format<{ readonly match: Match; readonly replacedBy: string }> = {
  name: 'discarded',
  migrations: [],
  schema: v.object({ match: MATCH.schema, replacedBy: MatchId }),
};
