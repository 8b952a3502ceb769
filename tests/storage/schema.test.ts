import { expect, it, vi } from 'vitest';
import * as is from '../../src/storage/schema.ts';

const Sample = is.shaped({
  count: is.wholeNumber(1, 3),
  kinds: is.listOf(is.oneOf(['I', 'O'])),
  marks: is.tableOf(is.textLike(/^[a-z]$/), is.flag),
  note: is.optional(is.text),
  extra: is.ifSound(is.text),
});
const sound = { count: 3, kinds: ['O'], marks: { a: false } };

it('keeps what it names, and drops the rest', () => {
  expect(Sample({ ...sound, stranger: 1 })).toStrictEqual(sound);
  expect(Sample({ ...sound, note: 'n', extra: 5 })).toEqual({ ...sound, note: 'n' });
});

it.each([
  ...[0, 4, 1.5, '2', Number.NaN, undefined].map((count) => ({ count })),
  ...[['T'], { 0: 'I' }, 'I'].map((kinds) => ({ kinds })),
  ...[{ ab: true }, { a: 1 }, [], null].map((marks) => ({ marks })),
  { note: null },
])('refuses %j', (change) => expect(() => Sample({ ...sound, ...change })).toThrow());

it('passes over a missing value without an exception', () => {
  const schema = vi.fn(is.text);
  expect([undefined, 1, 'a'].map(is.ifSound(schema))).toEqual([undefined, undefined, 'a']);
  expect(schema.mock.calls).toEqual([[1], ['a']]);
});
