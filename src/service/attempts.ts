import { mergedAttempts } from '../model/attempts.ts';
import type { Match } from '../model/match.ts';
import { ATTEMPTS } from '../storage/attempts.ts';
import type { Store } from '../storage/store.ts';

/** A game of a round counts as an attempt once it has locked a piece. `Rounds` then moves it into its round. */
export function recordAttempt(store: Store, { id, round, game }: Match): void {
  if (!round || game.pieces === 0) return;
  const attempt = { id, ...round, score: game.score, over: game.over };
  store.write(ATTEMPTS, mergedAttempts(store.read(ATTEMPTS) ?? [], [attempt]));
}
