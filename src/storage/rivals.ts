import type { Attempt } from '../model/attempts.ts';
import type { RecordScores } from '../model/rival.ts';
import type { Format } from './format.ts';
import { Count, MatchId, PaceName, ScoreList, Uint32 } from './match.ts';
import { flag, listOf, optional, shaped } from './schema.ts';

const RecordGame = optional(shaped({ score: Count, scores: ScoreList }));

/** The scores of the game that holds each pace's record. */
export const RECORD_SCORES: Format<RecordScores> = {
  name: 'record-scores',
  migrations: [],
  schema: shaped({ original: RecordGame, calm: RecordGame }),
};

export const ATTEMPTS: Format<readonly Attempt[]> = {
  name: 'attempts',
  migrations: [],
  schema: listOf(shaped({ id: MatchId, seed: Uint32, pace: PaceName, score: Count, over: flag })),
};
