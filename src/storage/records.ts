import type { Records } from '../model/records.ts';
import type { Format } from './format.ts';
import { shaped, wholeNumber } from './schema.ts';

export const RECORDS: Format<Records> = {
  name: 'records',
  migrations: [],
  schema: shaped({ original: wholeNumber(), calm: wholeNumber() }),
};
