import { fits, fullRows, ROWS } from '../engine/board.ts';
import { newGame } from '../engine/game.ts';
import { HARD_DROP_GUARD_MS, type Pace, SLOWEST_FALL_MS } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Log, MAX_PIECES, newLog } from '../replay/log.ts';
import type { Rival, Scores } from './rival.ts';

/** One of the player's own games: the snapshot that resumes it and the log that replays it. */
export interface Match {
  /** Begins with the start time, so ids sort by age. */
  readonly id: string;
  readonly savedAt: number;
  /** The record when the game began. */
  readonly recordToBeat: number;
  readonly game: Game;
  readonly log?: Log | undefined;
  /** Missing past `MAX_PIECES`, and in a game saved by the first release until its log has been played. */
  readonly scores?: Scores | undefined;
  /** Fixed when the game began. A first game has none. */
  readonly rival?: Rival | undefined;
}

/** What decides a game's pieces, their speed and its rival. With no seed, the pieces are fresh. */
export interface Deal {
  readonly seed?: number | undefined;
  readonly pace: Pace;
  readonly rival?: Rival | undefined;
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
  const { seed = random, pace, rival } = deal;
  const game = newGame(seed, pace);
  return { id: newId(random), savedAt: Date.now(), recordToBeat, game, log: newLog(seed), scores: [], rival };
}

/** The match at a later moment, by which one piece at most has locked. */
export function movedOn(match: Match, game: Game): Match {
  const { scores } = match;
  if (!scores || game.pieces === scores.length) return { ...match, game };
  return { ...match, game, scores: game.pieces > MAX_PIECES ? undefined : [...scores, game.score] };
}

/** What deals another attempt, if the match is a challenge. */
export function retryOf({ game, rival }: Match): Deal | undefined {
  return rival?.challenger && { seed: rival.challenger.seed, pace: game.pace, rival };
}

/** False for a game that nobody has seen move, as in a tab opened in the background. */
export function hasBegun({ game, log }: Match): boolean {
  return game.piece.row > 0 || game.pieces > 0 || game.score > 0 || !!log?.count;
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
