import { type History, hasPossibleLines } from '../model/history.ts';
import { newId } from '../model/match.ts';
import { isIntact } from '../replay/code.ts';
import { type Format, Timestamp } from './format.ts';
import { Count, MatchId, PaceName } from './match.ts';
import { checked, listOf, shaped, tableOf, text } from './schema.ts';
import type { Store } from './store.ts';

const tallies = { lines: Count, pieces: Count, fourLineClears: Count, duration: Count };

export const SummarySchema = checked(
  shaped({ id: MatchId, endedAt: Timestamp, pace: PaceName, score: Count, ...tallies }),
  hasPossibleLines,
);

const TotalsSchema = checked(shaped({ games: Count, ...tallies }), hasPossibleLines);

export const HistoryShape = { origin: MatchId, totals: tableOf(MatchId, TotalsSchema), games: listOf(SummarySchema) };

export const HISTORY: Format<History> = {
  name: 'history',
  migrations: [],
  schema: checked(shaped(HistoryShape), ({ games }) => new Set(games.map(({ id }) => id)).size === games.length),
};

/** A replay's code, under the id of its game. */
export const REPLAY: Format<string> = {
  name: 'replay',
  migrations: [],
  schema: checked(text, isIntact),
};

export function historyIn(store: Store): History {
  return store.read(HISTORY) ?? { origin: newId(), totals: {}, games: [] };
}
