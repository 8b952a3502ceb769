import * as v from 'valibot';
import type { Records } from '../model/records.ts';
import type { Format } from './format.ts';
import { integer } from './schema.ts';

export const RECORDS: Format<Records> = {
  name: 'records',
  migrations: [],
  schema: v.object({ original: integer(), calm: integer() }),
};
