import type { Match } from './match.ts';

/** Whether the player has any stake in a game: a move, a locked piece, or a challenge that they accepted. */
export function isPlayed({ game, log, rival }: Match): boolean {
  return game.pieces > 0 || !!log?.count || !!rival?.challenger;
}
