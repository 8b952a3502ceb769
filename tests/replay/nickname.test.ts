import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MAX_NICKNAME_BYTES, tidyNickname } from '../../src/replay/nickname.ts';

const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

describe.each([true, false])('a nickname, with Intl.Segmenter: %s', (hasSegmenter) => {
  beforeEach(() => void (hasSegmenter || vi.stubGlobal('Intl', {})));
  afterEach(() => void vi.unstubAllGlobals());

  it.each([
    ['  Zé \n da\tSilva ', 'Zé da Silva'],
    ['Joa\u0303o', 'João'],
    ['\u202eAna\u2066\u0000', 'Ana'],
    ['<b>Ana</b> e mais alguém', '<b>Ana</b> e mai'],
    ['👩‍🚀❤️', '👩‍🚀❤️'],
    ['🎮'.repeat(17), '🎮'.repeat(16)],
    [`x${'\u0336'.repeat(40)}y`, 'x\u0336\u0336y'],
    ['\u3164\u200b\u200d', ''],
    ['Maria Eduarda 🇧🇷', 'Maria Eduarda 🇧🇷'],
    ['Maria Eduardaa 🇧🇷🇦🇷', 'Maria Eduardaa 🇧🇷'],
    ['Maria Eduardaa 👍🏽!', 'Maria Eduardaa 👍🏽'],
    ['Maria Eduarda \u{1f1e7}', 'Maria Eduarda'],
    [`Ian ${SCOTLAND}`, `Ian ${SCOTLAND}`],
    ['👨‍👩‍👧‍👦'.repeat(3), '👨‍👩‍👧‍👦'.repeat(2)],
  ])('is tidied (%#)', (typed, shown) => expect(tidyNickname(typed)).toBe(shown));

  it('fits a link, and is not changed by tidying it again', () => {
    const odd = fc.constantFrom('a', ' ', '\u0301', '\u200d', '\u200b', '\ufe0f', '\u{1f1e7}', '🏴', '👩', SCOTLAND);
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: odd, size: 'medium' })), (typed) => {
        const tidy = tidyNickname(typed);
        expect(tidyNickname(tidy)).toBe(tidy);
        expect(Buffer.byteLength(tidy)).toBeLessThanOrEqual(MAX_NICKNAME_BYTES);
      }),
      { numRuns: 500 },
    );
  });
});
