import * as v from 'valibot';
import type { Pace } from '../engine/rules.ts';
import { type Format, wholeNumber } from './format.ts';

export type Records = Readonly<Record<Pace, number>>;

export const NO_RECORDS: Records = { original: 0, calm: 0 };

export const RECORDS: Format<Records> = {
  name: 'records',
  migrations: [],
  schema: v.object({ original: wholeNumber(), calm: wholeNumber() }),
};

export function bestOf(a: Records, b: Records): Records {
  return { original: Math.max(a.original, b.original), calm: Math.max(a.calm, b.calm) };
}
