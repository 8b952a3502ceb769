import * as v from 'valibot';

/** An object with any fields. Valibot's own object schemas also accept arrays. */
export const JsonObject = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);

/** The fields of an object, and none for any other value. */
export const Fields = v.fallback(JsonObject, {});

/** Equal as JSON, whatever the order of keys. */
export function isDeepEqual(a: unknown, b: unknown): boolean {
  const canonical = (value: unknown): string =>
    JSON.stringify(value, (_, inner) =>
      inner instanceof Object && !Array.isArray(inner)
        ? Object.fromEntries(Object.entries(inner).sort(([x], [y]) => (x < y ? -1 : 1)))
        : inner,
    );
  return a === b || canonical(a) === canonical(b);
}
