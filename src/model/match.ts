import { fits, fullRows, ROWS } from '../engine/board.ts';
import { newGame } from '../engine/game.ts';
import { HARD_DROP_GUARD_MS, type Pace, SLOWEST_FALL_MS } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Log, newLog } from '../replay/log.ts';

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

/** What decides a game's pieces and their speed. With no seed, the pieces are fresh. */
export interface Deal {
  readonly seed?: number | undefined;
  readonly pace: Pace;
}

function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function newId(random = randomNumber()): string {
  return `${Date.now().toString(36).padStart(9, '0')}-${random.toString(36)}`;
}

/** Two games with the same seed still have their own ids. */
export function newMatch(deal: Deal, recordToBeat: number): Match {
  const random = randomNumber();
  const { seed = random, pace } = deal;
  return { id: newId(random), savedAt: Date.now(), recordToBeat, game: newGame(seed, pace), log: newLog(seed) };
}

/** False for a game that nobody has seen move, as in a tab opened in the background. */
export function hasBegun({ game, log }: Match): boolean {
  return game.piece.row > 0 || game.pieces > 0 || !!log?.count;
}

/** Whether the rules could have led to this snapshot, as far as it alone can tell. */
export function isPossibleGame(game: Game): boolean {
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
