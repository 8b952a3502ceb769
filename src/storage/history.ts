// What a game leaves behind when it ends.
import * as v from 'valibot';
import { type Attempt, mergeAttempt } from '../model/attempts.ts';
import { type EarlierTotals, type HistoryEntry, hasPossibleLines, mergeEntry, mergeTotals } from '../model/history.ts';
import { greater } from '../model/json.ts';
import { CAUSES } from '../model/review-summary.ts';
import type { SavedGame } from '../model/saved-game.ts';
import type { Kind } from './kind.ts';
import { SavedGameSchema } from './saved-game.ts';
import { Count, dropIfInvalid, GameId, integer, Order, PaceName, Timestamp, Uint32 } from './schema.ts';

const tallies = { lines: Count, pieces: Count, fourLineClears: Count, duration: Count };

const CauseSchema = v.optional(v.object({ count: Count, cost: Count }));

const ReviewSchema = v.object({
  accuracy: integer(0, 100),
  pieces: Count,
  causes: v.object(v.entriesFromList(CAUSES, CauseSchema)),
});

const Flag = v.optional(v.literal(true));

export const HISTORY_ENTRY: Kind<HistoryEntry> = {
  name: 'finished-game',
  migrations: [],
  schema: v.pipe(
    v.object({
      id: GameId,
      order: Order,
      endedAt: Timestamp,
      pace: PaceName,
      score: Count,
      ...tallies,
      seed: v.optional(Uint32),
      review: dropIfInvalid(ReviewSchema),
      isCounted: Flag,
      isIsolated: Flag,
    }),
    v.check((entry) => hasPossibleLines(entry)),
  ),
  idOf: ({ id }) => id,
  merge: mergeEntry,
};

export const EARLIER_TOTALS: Kind<EarlierTotals> = {
  name: 'earlier-totals',
  migrations: [],
  schema: v.pipe(
    v.object({ origin: GameId, games: Count, ...tallies }),
    v.check((totals) => hasPossibleLines(totals)),
  ),
  idOf: ({ origin }) => origin,
  merge: mergeTotals,
};

/** The first script stores the whole game. The second replaces it with its code, which is empty if it has none. */
export type StoredReplay = { readonly id: string } & ({ readonly saved: SavedGame } | { readonly code: string });

export const REPLAY: Kind<StoredReplay> = {
  name: 'game-replay',
  migrations: [],
  schema: v.union([v.object({ id: GameId, code: v.string() }), v.object({ id: GameId, saved: SavedGameSchema })]),
  idOf: ({ id }) => id,
  merge: (a, b) => greater(a, b, (replay) => ('code' in replay ? replay.code.length : -1)),
  homeOf: (replay) => ('code' in replay ? 'database' : 'memory'),
  isExpendable: true,
};

export const ATTEMPT: Kind<Attempt> = {
  name: 'attempt',
  migrations: [],
  schema: v.object({ id: GameId, seed: Uint32, pace: PaceName, score: Count, over: v.boolean(), order: Order }),
  idOf: ({ id }) => id,
  merge: mergeAttempt,
};
