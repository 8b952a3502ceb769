import * as v from 'valibot';
import { bestOf, mergeRecordGame, type RecordGame, type Records } from '../model/records.ts';
import type { Kind } from './kind.ts';
import { SavedGameSchema } from './saved-game.ts';
import { Count, dropIfInvalid, PaceName, ScoreList } from './schema.ts';

export const RECORDS: Kind<Records> = {
  name: 'records',
  migrations: [],
  schema: v.object({ original: Count, calm: Count }),
  merge: bestOf,
  homeOf: () => 'local',
};

/** Beaten records stay, so that a game keeps its target after passing it. */
export const RECORD_GAME: Kind<RecordGame> = {
  name: 'record-game',
  migrations: [],
  schema: v.object({
    pace: PaceName,
    score: Count,
    scores: dropIfInvalid(ScoreList),
    unfinished: dropIfInvalid(SavedGameSchema),
  }),
  idOf: ({ pace, score }) => `${pace}-${score}`,
  merge: mergeRecordGame,
};
