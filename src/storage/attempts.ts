import * as v from 'valibot';
import type { Attempt } from '../model/attempts.ts';
import type { Format } from './format.ts';
import { Count, GameId, PaceName, Uint32 } from './saved-game.ts';

/**
 * Attempts that have yet to be moved into their rounds, oldest first. The first script writes here, so that it can count
 * a game without loading the rounds.
 */
export const ATTEMPTS: Format<readonly Attempt[]> = {
  name: 'attempts',
  migrations: [],
  schema: v.array(v.object({ id: GameId, seed: Uint32, pace: PaceName, score: Count, over: v.boolean() })),
};
