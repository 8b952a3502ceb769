// The games that the player has not left for good. Only the player ends one: a started game that is replaced by anything
// but a restart waits.
import type { Records } from './records.ts';
import { canWait, type SavedGame } from './saved-game.ts';

/** From this many waiting games on, the player is asked before an action of theirs adds one. */
export const MAX_WAITING = 20;
/** Counted in the new game's time, so the offer needs no timer and lasts through a pause. */
export const UNDO_MS = 6000;
/** Whoever restarted by accident may drop this many more pieces before they notice. */
const STRAY_PIECES = 3;

export interface OpenGames {
  readonly current: SavedGame;
  /** Newest first. */
  readonly waiting: readonly SavedGame[];
  /** The game that a restart replaced with the current one. */
  readonly restarted?: SavedGame | undefined;
  /** A game that would have replaced the current one, but is held back until the player makes room in the list. */
  readonly heldBack?: SavedGame | undefined;
}

/** The game that an undo would bring back in place of the current one, even if that one has ended. */
export function undoableIn({ current, restarted }: OpenGames): SavedGame | undefined {
  return current.game.time < UNDO_MS ? restarted : undefined;
}

/** Makes a new or a waiting game the current one, which waits. */
export function switchTo(games: OpenGames, next: SavedGame): OpenGames {
  const others = games.waiting.filter(({ id }) => id !== next.id);
  if (!canWait(games.current)) return { current: next, waiting: others };
  const isFull = others.length === games.waiting.length && others.length >= MAX_WAITING;
  return isFull ? { ...games, heldBack: next } : { current: next, waiting: [games.current, ...others] };
}

/** A restart can still be undone after the game that followed it was lost at once. */
export function start(games: OpenGames, next: SavedGame): OpenGames {
  return games.current.game.over && !next.round ? restart(games, next) : switchTo(games, next);
}

/** A better game that is still on offer stays so, and pressing R twice loses nothing. */
export function restart(games: OpenGames, next: SavedGame): OpenGames {
  const { current, waiting } = games;
  const earlier = undoableIn(games);
  const isBetter = canWait(current) && current.game.score > (earlier?.game.score ?? -1);
  return { current: next, waiting, restarted: isBetter ? current : earlier };
}

export function undoRestart(games: OpenGames): OpenGames {
  const restarted = undoableIn(games);
  if (!restarted) return games;
  // An import may have brought a later state of the same game.
  const next = games.waiting.find(({ id }) => id === restarted.id) ?? restarted;
  if (games.current.game.pieces > STRAY_PIECES) return switchTo(games, next);
  return { current: next, waiting: games.waiting.filter((other) => other !== next) };
}

/** Throws away a waiting game or, to make room, the current one. A game that was held back then goes ahead. */
export function discard(games: OpenGames, id: string): OpenGames {
  const { current, heldBack } = games;
  const keep = (all: readonly SavedGame[]): SavedGame[] => all.filter((saved) => saved.id !== id);
  if (!heldBack) return { ...games, waiting: keep(games.waiting) };
  return { current: heldBack, waiting: keep([current, ...games.waiting]) };
}

/** Another game, or an import, may have raised the record since this one began. */
export function againstRecords(saved: SavedGame, records: Records): SavedGame {
  const { pace, score, over } = saved.game;
  const record = records[pace];
  return !over && record > score && record !== saved.recordToBeat ? { ...saved, recordToBeat: record } : saved;
}
