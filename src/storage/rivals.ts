import * as v from 'valibot';
import type { Attempt } from '../model/attempts.ts';
import type { RecordScores } from '../model/rival.ts';
import type { Format } from './format.ts';
import { Count, MatchId, PaceName, ScoreList, Uint32 } from './match.ts';

const RecordGame = v.optional(v.object({ score: Count, scores: ScoreList }));

/** The scores of the game that holds each pace's record. */
export const RECORD_SCORES: Format<RecordScores> = {
  name: 'record-scores',
  migrations: [],
  schema: v.object({ original: RecordGame, calm: RecordGame }),
};

export const ATTEMPTS: Format<readonly Attempt[]> = {
  name: 'attempts',
  migrations: [],
  schema: v.array(v.object({ id: MatchId, seed: Uint32, pace: PaceName, score: Count, over: v.boolean() })),
};
