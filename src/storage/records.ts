import * as v from 'valibot';
import type { Records } from '../model/records.ts';
import { type Format, wholeNumber } from './format.ts';

export const RECORDS: Format<Records> = {
  name: 'records',
  migrations: [],
  schema: v.object({ original: wholeNumber(), calm: wholeNumber() }),
};
