import { expect, it } from 'vitest';
import { roundName } from '../../src/model/round-name.ts';

it.each([
  [0, 'Capivara Veloz'],
  [27 * 64, 'Capivara Cósmica'],
  [27 * 64 + 32, 'Cometa Cósmico'],
  [2 ** 32 - 1, 'Açaí Triunfante'],
])('names the round of seed %i "%s", in every release', (seed, name) => expect(roundName(seed)).toBe(name));

it('has 3,072 names, each of two words that fit a narrow heading', () => {
  const names = new Set(Array.from({ length: 10_000 }, (_, seed) => roundName(seed)));
  expect(names.size).toBe(3072);
  for (const name of names) expect(name).toMatch(/^\p{Lu}\p{Ll}{2,10} \p{Lu}\p{Ll}{2,10}$/u);
});
