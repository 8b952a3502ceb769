import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ghostOf, slide } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { atOnce } from '../../src/replay/at-once.ts';
import { frame } from '../../src/replay/frame.ts';
import { isReachable } from '../../src/replay/legal-placement.ts';
import { append, MAX_PIECES, newLog } from '../../src/replay/log.ts';
import { tidyNickname } from '../../src/replay/nickname.ts';
import { decodeLinks, encodeLink, MAX_LINKS_IN_TEXT } from '../../src/replay/round-link.ts';
import { playRun } from '../../src/replay/run.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { anyPace, anySeed, anySteps, boardOf, play } from '../support/games.ts';
import { humanStyles } from '../support/human.ts';
import { anyTextDamage } from '../support/mutations.ts';
import { idOf, KEY, linkCode, readLink, rowOf } from '../support/rounds.ts';

const FORMAT_1 = JSON.parse(fixture('challenges-v1.json'));
const FORMAT_2 = JSON.parse(fixture('round-links-v2.json'));
const CODES = { 1: FORMAT_1[1].code, 2: FORMAT_2[1].code };

/** Plays commands and waits, then lets the game end. It watches the engine for each lock, and for slides under a block. */
function played(seed, pace, steps) {
  const saved = { game: newGame(seed, pace), log: newLog(seed), scores: [], tucks: 0 };
  const take = ({ game, events }) => {
    const piece = events.find(({ type }) => type === 'locked')?.piece;
    if (piece) saved.scores.push(game.score);
    if (isUnderBlock(saved.game.board, piece)) saved.tucks++;
    saved.game = game;
  };
  const waitUntil = (time) => {
    while (!saved.game.over && saved.game.time < time) take(advance(saved.game, Math.min(time, saved.game.deadline)));
  };
  const perform = (step) => {
    if (typeof step === 'object') tuck(saved.game, step).forEach(perform);
    if (typeof step === 'number') waitUntil(saved.game.time + step);
    const result = typeof step === 'string' && apply(saved.game, step);
    if (!result) return;
    saved.log = append(saved.log, { time: saved.game.time, command: step });
    take(result);
  };
  steps.forEach(perform);
  waitUntil(Number.POSITIVE_INFINITY);
  return saved;
}

/** Lowers the piece somewhere, if there is such a place, from which it can slide under a block. */
function tuck(game, { turns, shift }) {
  const steer = (columns) => [
    ...Array(turns).fill('turn'),
    ...Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'),
  ];
  for (let columns = -4; columns <= 4; columns++) {
    const landed = ghostOf(game.board, play(game, ...steer(columns)).piece);
    const side = [-1, 1].find((step) => isUnderBlock(game.board, slide(game.board, landed, step)));
    if (side)
      return [...steer(columns), ...Array(landed.row).fill('softDrop'), side < 0 ? 'left' : 'right', 'hardDrop'];
  }
  return [...steer(shift), 'hardDrop'];
}

function isUnderBlock(board, piece) {
  return !!piece && ghostOf(board, { ...piece, row: 0 }).row < piece.row;
}

const tuckingSteps = fc.array(fc.record({ turns: fc.nat(3), shift: fc.integer({ min: -4, max: 4 }) }), {
  maxLength: 30,
  size: 'max',
});

function bytesOf(code) {
  return Buffer.from(code.split('.')[2].slice(0, -8), 'base64url');
}

/** A code with its bytes changed and its checksum made right again. */
function forged(version, change) {
  const bytes = bytesOf(CODES[version]);
  change(bytes);
  return frame({ name: 'desafio', version }, [...bytes]);
}

it.each(FORMAT_1)('still reads the format 1 link of $score points', (fixed) => {
  const { code, seed, pace, nickname, attempt, score, lines, pieces } = fixed;
  const link = readLink(code);
  expect(link).toMatchObject({ seed, pace, rows: [{ nickname, attempt, score, revision: 0 }], run: { score, pieces } });
  expect([link.checksum, atOnce(playRun(link, link.run)).at(-1).lines]).toEqual([code.slice(-8), lines]);
});

it.each(FORMAT_2)('still reads, and writes, the format 2 link of seed $seed', (link) => {
  expect(readLink(link.code)).toEqual(link);
  expect(encodeLink(link)).toBe(link.code);
});

it('carries any table whole', () => {
  const anyRow = fc.record({
    id: anySeed.map(idOf),
    nickname: fc
      .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme', size: 'medium' }))
      .map(tidyNickname),
    revision: fc.integer({ min: 1, max: 0xffff }),
    score: anySeed,
    attempt: fc.integer({ min: 1, max: 0xffff }),
  });
  const anyRows = fc.uniqueArray(anyRow, { selector: ({ id }) => id, minLength: 1, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(anySeed, anyPace, anyRows, (seed, pace, rows) => {
      const code = encodeLink({ seed, pace, rows });
      expect(readLink(code)).toEqual({ code, seed, pace, rows });
    }),
    { numRuns: 40 },
  );
});

it("gives the engine's score after every piece of any game, within 70 + 2.5 characters a piece", () => {
  let tucks = 0;
  fc.assert(
    fc.property(anySeed, anyPace, fc.oneof(anySteps, tuckingSteps), (seed, pace, steps) => {
      const saved = played(seed, pace, steps);
      const text = `#${linkCode(saved)}`;
      tucks += saved.tucks;
      const link = readLink(text);
      const games = atOnce(playRun(link, link.run));
      expect([link.seed, link.pace, games.map(({ score }) => score)]).toEqual([seed, pace, saved.scores]);
      expect(games.at(-1).board).toEqual(saved.game.board);
      expect(text.length).toBeLessThanOrEqual(70 + 2.5 * saved.game.pieces);
    }),
    { numRuns: 100 },
  );
  expect(tucks).toBeGreaterThan(50);
});

it.each(Object.keys(humanStyles(1)))('takes under 2 characters a piece for 100 pieces played by %s', (style) => {
  const saved = botGame({ pace: 'calm', pieces: 100, perform: humanStyles(1)[style] });
  expect(saved.game.pieces).toBeGreaterThan(100);
  expect(linkCode(saved).length).toBeLessThan(2 * saved.game.pieces);
});

it('takes under 30 characters for each player with a nickname of eight letters', () => {
  const saved = botGame();
  const others = Array.from({ length: 29 }, (_, at) => rowOf(at + 2, 'Fernanda', 99_999));
  expect((linkCode(saved, { others }).length - linkCode(saved).length) / 29).toBeLessThan(30);
});

it('keeps within the limit when no drop is like the last', () => {
  const rows = fc.sample(fc.nat(18), 1000);
  const perform = (commands, { pieces }) => [
    ...[...commands.slice(0, -1), ...Array(rows[pieces]).fill('softDrop')].map((command) => [5, command]),
    [160, 'hardDrop'],
  ];
  const saved = botGame({ pace: 'calm', pieces: 150, perform });
  expect(saved.game.pieces).toBeGreaterThan(150);
  expect(linkCode(saved).length).toBeLessThan(2.5 * saved.game.pieces);
});

it('finds every link in a chat, of either format, and refuses a text with too many', () => {
  const messages = [CODES[1], CODES[2].slice(0, 50), ...FORMAT_2.map(({ code }) => code)];
  const chat = messages.map((code) => `[25/12 09:41] Ana: Sua vez! https://a.example/#${code}`).join('\n');
  expect(atOnce(decodeLinks(chat)).map((link) => link.seed ?? link)).toEqual([7, 'cut', 1, 7, 2 ** 32 - 1, 3]);
  expect(atOnce(decodeLinks(`${CODES[2]} `.repeat(MAX_LINKS_IN_TEXT + 1)))).toBe('tooMany');
});

describe.each([1, 2])('refusing format %i', (version) => {
  const code = CODES[version];
  const { pieces } = readLink(code).run;

  it.each([
    ['altered', 'an unknown pace', (bytes) => bytes.writeUint8(2, 1)],
    ['altered', 'other pieces', (bytes) => bytes.writeUint32BE(8, 2)],
    ['altered', 'a game that has not ended', (bytes) => bytes.writeUint16BE(pieces - 1, 6)],
    ['altered', 'a piece after the end', (bytes) => bytes.writeUint16BE(pieces + 1, 6)],
    ['altered', 'placements with no pieces', (bytes) => bytes.writeUint16BE(0, 6)],
    ['altered', 'attempt 0', (bytes) => bytes.writeUint16BE(0, version === 1 ? 8 : 17)],
    ['altered', 'a nickname past the end', (bytes) => bytes.writeUint8(255, version === 1 ? 10 : 21)],
    ['newer', 'later rules', (bytes) => bytes.writeUint8(2, 0)],
    ['tooLong', 'too many pieces', (bytes) => bytes.writeUint16BE(MAX_PIECES + 1, 6)],
  ])('says %s of %s', (fault, _, change) => expect(readLink(forged(version, change))).toBe(fault));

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

it.each([
  ['tooLong', 'over 30 players', forged(2, (bytes) => bytes.writeUint8(31, 8))],
  ['altered', 'no player', forged(2, (bytes) => bytes.writeUint8(0, 8))],
  ['altered', "a game above its sender's row", forged(2, (bytes) => bytes.writeUint32BE(1, 13))],
  ['altered', 'a sender with no id of their own', forged(2, (bytes) => bytes.writeUint16BE(0, 19))],
  ['altered', 'one id twice', encodeLink({ ...KEY, rows: [rowOf(1, 'Ana', 5), rowOf(1, 'Bia', 9)] })],
])('says %s of a table with %s', (fault, _, code) => expect(readLink(code)).toBe(fault));

it('tidies a nickname that the sender did not', () => {
  expect(readLink(forged(1, (bytes) => bytes.write('\u202e', 11))).rows[0].nickname).toBe('ivara');
  expect(readLink(forged(2, (bytes) => bytes.write('\u202e\n', 22))).rows[0].nickname).toBe('a Eduarda 🇧🇷');
});

it.each([
  [true, 'IIII...III ..........'],
  [false, 'IIIIIII.II ..........'],
])('knows whether a piece can get under a roof: %s', (expected, roof) => {
  const board = boardOf(`${roof} ..........`);
  expect(isReachable(board, { kind: 'O', turns: 0, row: 18, column: 0 })).toBe(expected);
});
