// Valibot schemas that several formats share.
import * as v from 'valibot';

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Milliseconds since 1970, up to the latest that a `Date` can hold. */
export const Timestamp = integer(0, 8.64e15);

/** An optional value that is dropped when it is invalid, so that it does not invalidate its parent. */
export function dropIfInvalid<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}
