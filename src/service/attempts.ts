import { type Attempt, mergedAttempts } from '../model/attempts.ts';
import { attemptsWith } from '../model/challenges.ts';
import type { Match } from '../model/match.ts';
import { ATTEMPTS } from '../storage/rivals.ts';
import type { Store } from '../storage/store.ts';

/** A game of a round counts as an attempt once it has locked a piece. */
export function recordAttempt(store: Store, { id, round, game }: Match): void {
  if (round && game.pieces > 0) addAttempts(store, [{ id, ...round, score: game.score, over: game.over }]);
}

export function addAttempts(store: Store, attempts: readonly Attempt[]): void {
  store.write(ATTEMPTS, mergedAttempts(store.read(ATTEMPTS) ?? [], attempts));
}

/** False if the player had played the same pieces before that game. */
export function isFirstPlay(store: Store, gameId: string): boolean {
  const attempts = store.read(ATTEMPTS) ?? [];
  const attempt = attempts.find(({ id }) => id === gameId);
  return !attempt || attemptsWith(attempts, attempt)[0] === attempt;
}
