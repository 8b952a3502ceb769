import * as v from 'valibot';
import { PACES } from '../../engine/rules.ts';
import { entryOf, ranking } from '../../model/history.ts';
import { JsonObject } from '../../model/json.ts';
import { recordGameOf } from '../../model/records.ts';
import { dealOf, decode, isIntact } from '../../replay/code.ts';
import { MAX_PIECES } from '../../replay/log.ts';
import { locksOfReplay } from '../../replay/placements.ts';
import { EARLIER_TOTALS, HISTORY_ENTRY, REPLAY } from '../history.ts';
import type { Bundle } from '../kind.ts';
import { RECORD_GAME } from '../records.ts';
import { Count, dropIfInvalid, ScoreList } from '../schema.ts';
import { lenientList, oldFormat, type Source, validItems } from './old-formats.ts';
import { FINISHED, OldGame } from './open-games.ts';

/** The list held this many of the latest games, and before them any older ones that were among the best. */
const LISTED_GAMES = 500;

const Entry = v.pipe(
  JsonObject,
  v.transform((entry): unknown => ({ ...entry, order: 0 })),
  HISTORY_ENTRY.schema,
);

const Totals = v.pipe(
  v.record(v.string(), JsonObject),
  v.transform((byOrigin): unknown[] => Object.entries(byOrigin).map(([origin, totals]) => ({ ...totals, origin }))),
  v.array(EARLIER_TOTALS.schema),
);

const Code = v.pipe(
  v.string(),
  v.transform((code) => code.replace(/\s/g, '')),
  v.check(isIntact),
);

const RecordScores = v.optional(v.object({ score: Count, scores: ScoreList }));

export const HISTORY = oldFormat('history', v.object({ totals: Totals, games: lenientList(Entry) }));
export const OLD_REPLAY = oldFormat('replay', Code);
export const RECORD_SCORES = oldFormat('record-scores', v.object(v.entriesFromList(PACES, RecordScores)));
export const UNFINISHED_RECORDS = oldFormat(
  'unfinished-records',
  v.object(v.entriesFromList(PACES, dropIfInvalid(OldGame))),
);

export function convertHistory(source: Source, into: Bundle): void {
  const history = source.read(HISTORY);
  const listed = validItems(source, HISTORY.name, history?.games);
  const codes = new Map(source.ids(OLD_REPLAY).map((id) => [id, source.read(OLD_REPLAY, id)]));
  for (const totals of history?.totals ?? []) into.add(EARLIER_TOTALS, totals);

  let order = Number.POSITIVE_INFINITY;
  for (const [age, entry] of listed.reverse().entries()) {
    // Whatever its date says, no game ended after one that is later in the list.
    order = Math.min(entry.endedAt, order - 1);
    const seed = dealOf(codes.get(entry.id) ?? '')?.seed;
    into.add(HISTORY_ENTRY, { ...entry, order, seed, isCounted: true, isIsolated: age >= LISTED_GAMES || undefined });
  }
  for (const [id, code] of codes) into.add(REPLAY, code ? { id, code } : undefined);
  for (const { saved } of source.ids(FINISHED).flatMap((id) => source.read(FINISHED, id) ?? [])) {
    into.add(HISTORY_ENTRY, entryOf(saved, saved.savedAt));
    into.add(REPLAY, saved.log && { id: saved.id, saved });
    if (saved.game.score > saved.recordToBeat) into.add(RECORD_GAME, recordGameOf(saved));
  }

  const [scores, unfinished] = [source.read(RECORD_SCORES), source.read(UNFINISHED_RECORDS)];
  for (const pace of PACES) {
    const [best] = ranking(listed, pace);
    const known = scores?.[pace] ?? (best && scoresOfReplay(codes.get(best.id)));
    into.add(RECORD_GAME, known && { pace, ...known });
    into.add(RECORD_GAME, unfinished?.[pace] && recordGameOf(unfinished[pace].saved));
  }
}

/** The first release stored no per-piece scores for a record. */
function scoresOfReplay(code = ''): { score: number; scores: number[] } | undefined {
  const replay = decode(code);
  const scores = typeof replay === 'string' ? [] : Array.from(locksOfReplay(replay), ({ after }) => after.score);
  const score = scores.at(-1);
  return score && scores.length <= MAX_PIECES ? { score, scores } : undefined;
}
