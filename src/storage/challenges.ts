import * as v from 'valibot';
import type { OpenedChallenge } from '../model/challenges.ts';
import type { Format } from './format.ts';
import { CHALLENGER_FIELDS, Count, PaceName } from './match.ts';
import { Timestamp } from './schema.ts';

export const CHALLENGES: Format<readonly OpenedChallenge[]> = {
  name: 'challenges',
  migrations: [],
  schema: v.array(
    v.object({
      ...CHALLENGER_FIELDS,
      code: v.pipe(v.string(), v.regex(/^desafio=[\w.-]+$/)),
      openedAt: Timestamp,
      pace: PaceName,
      score: Count,
    }),
  ),
};

export const SENT: Format<readonly string[]> = {
  name: 'sent',
  migrations: [],
  schema: v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/))),
};
