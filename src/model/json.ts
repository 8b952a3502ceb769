import * as v from 'valibot';

/** An object with any fields. Valibot's own object schemas also accept arrays. */
export const JsonObject = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);

/** The fields of an object, and none for any other value. */
export const Fields = v.fallback(JsonObject, {});

/** A total order of JSON values, whatever the order of their keys. A missing value comes first. */
export function compareJson(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (typeOf(a) !== typeOf(b)) return typeOf(a) < typeOf(b) ? -1 : 1;
  if (!isObject(a) || !isObject(b)) return (a as number) < (b as number) ? -1 : 1;
  const keys = Array.isArray(a) && Array.isArray(b) ? (a.length > b.length ? a : b).keys() : sortedKeys({ ...a, ...b });
  for (const key of keys) {
    const difference = compareJson(a[key], b[key]);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function isDeepEqual(a: unknown, b: unknown): boolean {
  return compareJson(a, b) === 0;
}

/**
 * The one that ranks higher, with ties broken by content. A merge that takes each part this way gives the same result
 * in any order, however often it is repeated.
 */
export function greater<T>(a: T, b: T, rankOf: (value: T) => unknown = () => 0): T {
  return (compareJson(rankOf(a), rankOf(b)) || compareJson(a, b)) < 0 ? b : a;
}

function typeOf(value: unknown): string {
  if (value === undefined) return '';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === 'object' && value !== null;
}

function sortedKeys(value: object): string[] {
  return Object.keys(value).sort();
}
