// Valibot schemas that several formats share.
import * as v from 'valibot';
import { PACES } from '../engine/rules.ts';
import type { Scores } from '../model/target.ts';

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const Count = integer();
export const Uint32 = integer(0, 2 ** 32 - 1);
/** Milliseconds since 1970, up to the latest that a `Date` can hold. */
export const Timestamp = integer(0, 8.64e15);
/** See `Store.nextOrder`. A migration counts down from a date, and so may pass zero. */
export const Order = integer(-8.64e15, 9e15);
export const PaceName = v.picklist(PACES);
export const GameId = v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,40}$/));

/** One plain loop, because a long list is read before the first piece. */
export const ScoreList = v.custom<Scores>(
  (list) =>
    Array.isArray(list) && list.every((score, at) => Number.isSafeInteger(score) && score >= (list[at - 1] ?? 0)),
);

/** An optional value that is dropped when it is invalid, so that it does not invalidate its parent. */
export function dropIfInvalid<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}
