import * as v from 'valibot';
import { PACES } from '../engine/rules.ts';
import { type History, isPossibleHistory } from '../model/history.ts';
import { newId } from '../model/match.ts';
import { isIntact } from '../replay/code.ts';
import { type Format, Timestamp, wholeNumber } from './format.ts';
import { MatchId } from './match.ts';
import { EXPENDABLE, type Store } from './store.ts';

const Count = wholeNumber();
const tallies = { lines: Count, pieces: Count, fourLineClears: Count, duration: Count };
const Summary = v.object({ id: MatchId, endedAt: Timestamp, pace: v.picklist(PACES), score: Count, ...tallies });
const Totals = v.object({ games: Count, ...tallies });

export const HISTORY: Format<History> = {
  name: 'history',
  migrations: [],
  schema: v.pipe(
    v.object({ origin: MatchId, totals: v.record(MatchId, Totals), games: v.array(Summary) }),
    v.check((history) => isPossibleHistory(history)),
  ),
};

/** A replay's code, under the id of its game. */
export const REPLAY: Format<string> = {
  name: EXPENDABLE,
  migrations: [],
  schema: v.pipe(v.string(), v.check(isIntact)),
};

export function historyIn(store: Store): History {
  return store.read(HISTORY) ?? { origin: newId(), totals: {}, games: [] };
}
