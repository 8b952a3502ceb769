import fc from 'fast-check';

const place = fc.nat(1_000_000);

/** Ways to damage text: each is a function from the original to the damaged. */
export const anyTextDamage = fc.oneof(
  place.map((at) => (text) => text.slice(0, at % text.length)),
  fc.tuple(place, fc.nat(3), fc.string({ maxLength: 3 })).map(([at, removed, added]) => (text) => {
    const index = at % text.length;
    return text.slice(0, index) + added + text.slice(index + removed);
  }),
);

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...pathsIn(value[key])]);
}

const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, -1, 0, 0.5, 2, 17, 1e15, 1e300, '', 'T', 'OOOOOOOOOO', true, false, [], {}),
  fc.jsonValue({ maxDepth: 1 }),
);

/** The same for JSON, where most damage leaves it well-formed with one value changed. */
export const anyJsonDamage = fc.oneof(anyTextDamage, {
  weight: 3,
  arbitrary: fc.tuple(place, oddValue).map(([at, odd]) => (text) => {
    const json = JSON.parse(text);
    const paths = pathsIn(json);
    const [holder, key] = paths[at % paths.length];
    holder[key] = odd;
    return JSON.stringify(json);
  }),
});
