import { mergedAttempts } from '../model/attempts.ts';
import { mergedChallenges, mergedSent, type OpenedChallenge } from '../model/challenges.ts';
import { mergedRecordScores } from '../model/rival.ts';
import { type Format, Timestamp } from './format.ts';
import { CHALLENGER_FIELDS, Count, PaceName } from './match.ts';
import { ATTEMPTS, RECORD_SCORES } from './rivals.ts';
import { listOf, shaped, textLike } from './schema.ts';

export const CHALLENGES: Format<readonly OpenedChallenge[]> = {
  name: 'challenges',
  migrations: [],
  schema: listOf(
    shaped({
      ...CHALLENGER_FIELDS,
      code: textLike(/^desafio=[\w.-]+$/),
      openedAt: Timestamp,
      pace: PaceName,
      score: Count,
    }),
  ),
};

export const SENT: Format<readonly string[]> = {
  name: 'sent',
  migrations: [],
  schema: listOf(textLike(/^[0-9a-f]{8}$/)),
};

/** A stored value, and how two copies of it become one. Merging the same copy again changes nothing. */
export interface Mergeable<T> {
  readonly format: Format<T>;
  merge(ours: T, theirs: T): T;
}

/** What a backup carries of rivals and challenges. */
export const CHALLENGE_PARTS: readonly Mergeable<unknown>[] = [
  { format: RECORD_SCORES, merge: mergedRecordScores },
  { format: ATTEMPTS, merge: mergedAttempts },
  { format: CHALLENGES, merge: mergedChallenges },
  { format: SENT, merge: mergedSent },
];
