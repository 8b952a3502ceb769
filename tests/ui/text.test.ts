import fc from 'fast-check';
import { expect, it } from 'vitest';
import { labelOf } from '../../src/ui/key-names.ts';
import { countOf, formatChange, formatList, formatNumber } from '../../src/ui/text.ts';
import { formatClock, formatDuration } from '../../src/ui/time-text.ts';

it('writes numbers as Brazil does', () => {
  const numbers = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer({ min: -2000, max: 2000 }),
    fc.integer().map((n) => n / 8),
  );
  fc.assert(
    fc.property(numbers, (value) => {
      expect(formatNumber(value)).toBe(value.toLocaleString('pt-BR'));
      expect(formatChange(value)).toBe(value.toLocaleString('pt-BR', { signDisplay: 'exceptZero' }));
    }),
    { examples: [[0], [999], [1000], [-100], [-1000]] },
  );
});

it('writes lists as Brazil does', () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { maxLength: 5 }), (items) => {
      expect(formatList(items)).toBe(new Intl.ListFormat('pt-BR').format(items));
    }),
    { examples: [[[]], [['Ana']], [['Ana', 'Igor']]] },
  );
});

it('agrees in number', () => {
  expect([0, 1, 2000].map((value) => countOf(value, 'ponto'))).toEqual(['0 pontos', '1 ponto', '2.000 pontos']);
});

it('writes lengths of time', () => {
  expect([7900, 750_000, 3_723_000].map(formatClock)).toEqual(['0:07', '12:30', '1:02:03']);
  expect([7900, 750_000, 3_723_000].map(formatDuration)).toEqual(['7 s', '12 min', '1 h 2 min']);
});

it.each([
  ['Semicolon', 'ç', 'Ç'],
  ['BracketLeft', 'Dead', 'acento ao lado do P'],
  ['Quote', 'Dead', 'acento na fileira do L'],
  ['Numpad4', '4', '4 numérico'],
  ['Space', ' ', 'espaço'],
])('names the key %s that types %s', (code, key, label) => expect(labelOf(code, key)).toBe(label));
