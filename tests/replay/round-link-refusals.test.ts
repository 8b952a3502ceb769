import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { frame } from '../../src/replay/frame.ts';
import { MAX_PIECES } from '../../src/replay/log.ts';
import { decodeLinks, encodeLink } from '../../src/replay/round-link.ts';
import { fixture } from '../support/fixtures.ts';
import { anyTextDamage } from '../support/mutations.ts';
import { idOf, linkWith, readLink, rowOf } from '../support/rounds.ts';

const FORMAT_1 = JSON.parse(fixture('challenges-v1.json'));
const FORMAT_2 = JSON.parse(fixture('round-links-v2.json'));
const FORMAT_3 = JSON.parse(fixture('round-links-v3.json'));
const CODES = { 1: FORMAT_1[1].code, 2: FORMAT_2[1].code, 3: FORMAT_3[1].code };

function bytesOf(code) {
  return Buffer.from(code.split('.')[2].slice(0, -8), 'base64url');
}

/** A code with its bytes changed and its checksum made right again. */
function forged(version, change) {
  const bytes = bytesOf(CODES[version]);
  change(bytes);
  return frame({ name: 'desafio', version }, [...bytes]);
}

describe.each([1, 2, 3])('refusing format %i', (version) => {
  const code = CODES[version];
  const { pieces } = readLink(code).placements;
  const withPieces = (count) => (bytes) => (version < 3 ? bytes.writeUint16BE(count, 6) : bytes.writeUint8(count, 6));

  it.each([
    ['altered', 'an unknown pace', (bytes) => bytes.writeUint8(2, 1)],
    ['altered', 'other pieces', (bytes) => bytes.writeUint32BE(8, 2)],
    ['altered', 'a game that has not ended', withPieces(pieces - 1)],
    ['altered', 'a piece after the end', withPieces(pieces + 1)],
    ['altered', 'placements with no pieces', withPieces(0)],
    ['altered', 'a nickname past the end', (bytes) => bytes.writeUint8(255, [10, 21, 14][version - 1])],
    ['newer', 'later rules', (bytes) => bytes.writeUint8(2, 0)],
  ])('says %s of %s', (fault, _, change) => expect(readLink(forged(version, change))).toBe(fault));

  it('says cut, wherever it is cut', () => {
    const cuts = Array.from({ length: code.length - 8 }, (_, at) => readLink(code.slice(0, 8 + at)));
    expect(new Set(cuts)).toEqual(new Set(['cut']));
  });

  it('never takes a mutated link for another', () => {
    const whole = readLink(code);
    fc.assert(
      fc.property(anyTextDamage, (damage) => {
        const read = readLink(damage(code));
        if (typeof read !== 'string') expect(read).toEqual(whole);
      }),
      { numRuns: 3000 },
    );
  });

  it('finds a valid link, or a cause, in a mutation that comes with a right checksum', () => {
    fc.assert(
      fc.property(fc.nat(bytesOf(code).length - 1), fc.nat(255), (at, byte) => {
        const read = readLink(forged(version, (bytes) => bytes.writeUint8(byte, at)));
        if (typeof read === 'string') return void expect(['altered', 'newer', 'tooLong']).toContain(read);
        const sent = { ...read, checksum: undefined, rows: read.rows.map((row) => ({ ...row, revision: 1 })) };
        expect(readLink(encodeLink(sent))).toEqual({ ...sent, code: encodeLink(sent) });
      }),
      { numRuns: 400 },
    );
  });
});

/** With no game, and one nameless player in the first round. */
const withResult = (...bytes) =>
  frame({ name: 'desafio', version: 3 }, [1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, ...bytes]);

it('reads a result with an alias', () => {
  expect(readLink(withResult(13, 2, 1, 0, 0, 0, 7)).rows[0].results).toEqual([
    { round: 1, score: 5, attempt: 2, aliases: [idOf(7)] },
  ]);
});

it.each([
  ['altered', 'attempt 0, in format 1', forged(1, (bytes) => bytes.writeUint16BE(0, 8))],
  ['altered', 'attempt 0, in format 2', forged(2, (bytes) => bytes.writeUint16BE(0, 17))],
  ['altered', 'no player, in format 2', forged(2, (bytes) => bytes.writeUint8(0, 8))],
  ['altered', 'no player', forged(3, (bytes) => bytes.writeUint8(0, 8))],
  ['altered', "a game above its sender's row", forged(2, (bytes) => bytes.writeUint32BE(1, 13))],
  ['altered', 'a sender with no id of their own, in format 2', forged(2, (bytes) => bytes.writeUint16BE(0, 19))],
  ['altered', 'a sender with no id of their own', forged(3, (bytes) => bytes.writeUint8(0, 13))],
  ['altered', 'one id twice', encodeLink(linkWith(rowOf(1, 'Ana', 5), rowOf(1, 'Bia', 9)))],
  ['altered', 'stage 0', forged(3, (bytes) => bytes.writeUint8(0, 7))],
  ['altered', 'stage 7', forged(3, (bytes) => bytes.writeUint8(7, 7))],
  ['altered', 'a score of over 32 bits', withResult(254, 255, 255, 255, 127, 1)],
  ['altered', 'nine aliases', withResult(13, 1, 9, ...Array(36).fill(7))],
])('says %s of a table with %s', (fault, _, code) => expect(readLink(code)).toBe(fault));

it.each([
  ['31 players, in format 2', forged(2, (bytes) => bytes.writeUint8(31, 8))],
  ['31 players', forged(3, (bytes) => bytes.writeUint8(31, 8))],
  ['too many pieces, in format 1', forged(1, (bytes) => bytes.writeUint16BE(MAX_PIECES + 1, 6))],
  ['too many pieces, in format 2', forged(2, (bytes) => bytes.writeUint16BE(MAX_PIECES + 1, 6))],
  [
    'too many pieces',
    encodeLink({ ...FORMAT_3[1], placements: { ...FORMAT_3[1].placements, pieces: MAX_PIECES + 1 } }),
  ],
  ['too many characters', 'desafio=3.60001.AQ'],
])('refuses %s before any placement is decoded', (_, code) => {
  // The reader yields once for finding the code, and once for each placement.
  const reading = decodeLinks(code);
  expect([reading.next().done, reading.next().value]).toEqual([false, ['tooLong']]);
});

it('takes a capital in the name, as a keyboard may leave it', () => {
  expect(readLink(`#${CODES[3].replace('d', 'D')}`)).toEqual(FORMAT_3[1]);
});

it('tidies a nickname that the sender did not', () => {
  expect(readLink(forged(1, (bytes) => bytes.write('\u202e', 11))).rows[0].nickname).toBe('ivara');
  expect(readLink(forged(2, (bytes) => bytes.write('\u202e\n', 22))).rows[0].nickname).toBe('a Eduarda 🇧🇷');
});
