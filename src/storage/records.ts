import * as v from 'valibot';
import type { RecordScores, Records, UnfinishedRecords } from '../model/records.ts';
import type { Format } from './format.ts';
import { Count, SAVED_GAME, ScoreList } from './saved-game.ts';
import { dropIfInvalid } from './schema.ts';

export const RECORDS: Format<Records> = {
  name: 'records',
  migrations: [],
  schema: v.object({ original: Count, calm: Count }),
};

const RecordGame = v.optional(v.object({ score: Count, scores: ScoreList }));

export const RECORD_SCORES: Format<RecordScores> = {
  name: 'record-scores',
  migrations: [],
  schema: v.object({ original: RecordGame, calm: RecordGame }),
};

export const UNFINISHED_RECORDS: Format<UnfinishedRecords> = {
  name: 'unfinished-records',
  migrations: [],
  schema: v.object({ original: dropIfInvalid(SAVED_GAME.schema), calm: dropIfInvalid(SAVED_GAME.schema) }),
};
