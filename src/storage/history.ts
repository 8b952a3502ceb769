import * as v from 'valibot';
import { type History, hasPossibleLines, replayIds } from '../model/history.ts';
import { CAUSES } from '../model/review-summary.ts';
import { newId } from '../model/saved-game.ts';
import { isIntact } from '../replay/code.ts';
import type { Format } from './format.ts';
import { Count, GameId, PaceName } from './saved-game.ts';
import { dropIfInvalid, integer, Timestamp } from './schema.ts';
import type { Store } from './store.ts';

const tallies = { lines: Count, pieces: Count, fourLineClears: Count, duration: Count };

const CauseSchema = v.optional(v.object({ count: Count, cost: Count }));

const ReviewSchema = v.object({
  accuracy: integer(0, 100),
  pieces: Count,
  causes: v.object(v.entriesFromList(CAUSES, CauseSchema)),
});

export const SummarySchema = v.pipe(
  v.object({
    id: GameId,
    endedAt: Timestamp,
    pace: PaceName,
    score: Count,
    ...tallies,
    review: dropIfInvalid(ReviewSchema),
  }),
  v.check((summary) => hasPossibleLines(summary)),
);

const TotalsSchema = v.pipe(
  v.object({ games: Count, ...tallies }),
  v.check((totals) => hasPossibleLines(totals)),
);

export const HistoryShape = { origin: GameId, totals: v.record(GameId, TotalsSchema), games: v.array(SummarySchema) };

export const HISTORY: Format<History> = {
  name: 'history',
  migrations: [],
  schema: v.pipe(
    v.object(HistoryShape),
    v.check(({ games }) => new Set(games.map(({ id }) => id)).size === games.length),
  ),
};

/** A replay's code, under the id of its game. */
export const REPLAY: Format<string> = {
  name: 'replay',
  migrations: [],
  schema: v.pipe(v.string(), v.check(isIntact)),
};

export function historyIn(store: Store): History {
  return store.read(HISTORY) ?? { origin: newId(), totals: {}, games: [] };
}

/** Removes the replays that a change of the history no longer keeps. One that neither lists is left alone. */
export function dropOldReplays(store: Store, before: History, after: History): void {
  const kept = replayIds(after);
  for (const id of replayIds(before)) if (!kept.has(id)) store.tryWrite(REPLAY, undefined, id);
}
