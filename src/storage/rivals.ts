import * as v from 'valibot';
import type { RecordScores } from '../model/rival.ts';
import type { Format } from './format.ts';
import { Count, ScoreList } from './match.ts';

const RecordGame = v.optional(v.object({ score: Count, scores: ScoreList }));

/** The scores of the game that holds each pace's record. */
export const RECORD_SCORES: Format<RecordScores> = {
  name: 'record-scores',
  migrations: [],
  schema: v.object({ original: RecordGame, calm: RecordGame }),
};
