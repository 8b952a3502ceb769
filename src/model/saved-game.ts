import { fits, fullRows, ROWS } from '../engine/board.ts';
import { newGame } from '../engine/game.ts';
import { HARD_DROP_GUARD_MS, type Pace, SLOWEST_FALL_MS } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Log, MAX_PIECES, newLog } from '../replay/log.ts';
import type { RoundKey } from '../replay/round-key.ts';
import type { Scores } from './target.ts';

/** One of the player's own games: the snapshot that resumes it and the log that replays it. */
export interface SavedGame {
  /** Begins with the start time, so ids sort by age. */
  readonly id: string;
  readonly savedAt: number;
  /** The record when the game began, or since then another game's. */
  readonly recordToBeat: number;
  readonly game: Game;
  readonly log?: Log | undefined;
  /** Missing past `MAX_PIECES`. */
  readonly scores?: Scores | undefined;
  /** A game with fresh pieces has none. */
  readonly round?: RoundKey | undefined;
}

/** What decides a game's pieces and their speed. A seed makes it a game of that round. */
export interface Deal {
  readonly seed?: number | undefined;
  readonly pace: Pace;
}

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

function newId(random = randomNumber()): string {
  return `${Date.now().toString(36).padStart(9, '0')}-${random.toString(36)}`;
}

/** When a game began, by the device's clock. It is 0 for an id that does not say. */
export function startTimeOf(gameId: string): number {
  return Number.parseInt(gameId.slice(0, 9), 36) || 0;
}

/** Two games with the same seed still have their own ids. */
export function newSavedGame(deal: Deal, recordToBeat: number): SavedGame {
  const random = randomNumber();
  const { seed = random, pace } = deal;
  return {
    id: newId(random),
    savedAt: Date.now(),
    recordToBeat,
    game: newGame(seed, pace),
    log: newLog(seed),
    scores: [],
    round: deal.seed === undefined ? undefined : { seed, pace },
  };
}

/** The game in a later state, by which one piece at most has locked. */
export function withState(saved: SavedGame, game: Game, log: Log | undefined): SavedGame {
  const { scores } = saved;
  if (!scores || game.pieces === scores.length) return { ...saved, game, log };
  return { ...saved, game, log, scores: game.pieces > MAX_PIECES ? undefined : [...scores, game.score] };
}

/** Whether the player has made a move. Pieces that fell by themselves do not count, unless there is no log to tell. */
export function isStarted({ game, log }: SavedGame): boolean {
  return game.score > 0 || (log ? log.count > 0 : game.pieces > 0);
}

/** Whether a game waits when another replaces it. */
export function canWait(saved: SavedGame): boolean {
  return isStarted(saved) && !saved.game.over;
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
