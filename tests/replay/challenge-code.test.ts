import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ghostOf, slide } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { encodeChallenge, runOf } from '../../src/replay/challenge-code.ts';
import { frame } from '../../src/replay/frame.ts';
import { append, MAX_PIECES, newLog } from '../../src/replay/log.ts';
import { tidyNickname } from '../../src/replay/nickname.ts';
import { isReachable } from '../../src/replay/reach.ts';
import { botMatch } from '../support/bot.ts';
import { atOnce, challengeCode, readChallenge, replayOf } from '../support/challenges.ts';
import { fixture } from '../support/fixtures.ts';
import { anyPace, anySeed, anySteps, boardOf, play } from '../support/games.ts';
import { humanStyles } from '../support/human.ts';
import { anyTextDamage } from '../support/mutations.ts';

const FIXED = JSON.parse(fixture('challenges-v1.json'));
const { code } = FIXED[1];

/** Plays commands and waits, then lets the game end. It watches the engine for each lock, and for slides under a block. */
function played(seed, pace, steps) {
  const match = { game: newGame(seed, pace), log: newLog(seed), scores: [], tucks: 0 };
  const take = ({ game, events }) => {
    const piece = events.find(({ type }) => type === 'locked')?.piece;
    if (piece) match.scores.push(game.score);
    if (isUnderBlock(match.game.board, piece)) match.tucks++;
    match.game = game;
  };
  const waitUntil = (time) => {
    while (!match.game.over && match.game.time < time) take(advance(match.game, Math.min(time, match.game.deadline)));
  };
  const perform = (step) => {
    if (typeof step === 'object') tuck(match.game, step).forEach(perform);
    if (typeof step === 'number') waitUntil(match.game.time + step);
    const result = typeof step === 'string' && apply(match.game, step);
    if (!result) return;
    match.log = append(match.log, { time: match.game.time, command: step });
    take(result);
  };
  steps.forEach(perform);
  waitUntil(Number.POSITIVE_INFINITY);
  return match;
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

/** A code with its bytes changed and its checksum made right again. */
function forged(change) {
  const bytes = Buffer.from(code.split('.')[2].slice(0, -8), 'base64url');
  change(bytes);
  return frame({ name: 'desafio', version: 1 }, [...bytes]);
}

it.each(FIXED)('still reads, and writes, the fixed challenge of $score points', ({ code: fixed, pieces, ...rest }) => {
  const challenge = readChallenge(fixed);
  expect(challenge).toMatchObject({ ...rest, scores: { length: pieces } });
  expect(encodeChallenge(challenge)).toBe(fixed);
});

it("gives the engine's score after every piece of any game, within 60 + 2.5 characters a piece", () => {
  let tucks = 0;
  fc.assert(
    fc.property(anySeed, anyPace, fc.oneof(anySteps, tuckingSteps), (seed, pace, steps) => {
      const match = played(seed, pace, steps);
      const link = `#${challengeCode(match)}`;
      tucks += match.tucks;
      expect(readChallenge(link)).toMatchObject({ seed, pace, scores: match.scores, lines: match.game.lines });
      expect(link.length).toBeLessThanOrEqual(60 + 2.5 * match.game.pieces);
    }),
    { numRuns: 100 },
  );
  expect(tucks).toBeGreaterThan(50);
});

it.each(Object.keys(humanStyles(1)))('takes under 2 characters a piece for 100 pieces played by %s', (style) => {
  const match = botMatch({ pace: 'calm', pieces: 100, perform: humanStyles(1)[style] });
  expect(match.game.pieces).toBeGreaterThan(100);
  expect(challengeCode(match).length).toBeLessThan(2 * match.game.pieces);
});

it('keeps within the limit when no drop is like the last', () => {
  const rows = fc.sample(fc.nat(18), 1000);
  const perform = (commands, { pieces }) => [
    ...[...commands.slice(0, -1), ...Array(rows[pieces]).fill('softDrop')].map((command) => [5, command]),
    [160, 'hardDrop'],
  ];
  const match = botMatch({ pace: 'calm', pieces: 150, perform });
  expect(match.game.pieces).toBeGreaterThan(150);
  expect(challengeCode(match).length).toBeLessThan(2.5 * match.game.pieces);
});

describe('refusals', () => {
  it.each([
    ['altered', 'an unknown pace', (bytes) => bytes.writeUint8(2, 1)],
    ['altered', 'other pieces', (bytes) => bytes.writeUint32BE(8, 2)],
    ['altered', 'a game that has not ended', (bytes) => bytes.writeUint16BE(55, 6)],
    ['altered', 'a piece after the end', (bytes) => bytes.writeUint16BE(57, 6)],
    ['altered', 'attempt 0', (bytes) => bytes.writeUint16BE(0, 8)],
    ['altered', 'a nickname past the end', (bytes) => bytes.writeUint8(255, 10)],
    ['newer', 'later rules', (bytes) => bytes.writeUint8(2, 0)],
    ['tooLong', 'too many pieces', (bytes) => bytes.writeUint16BE(MAX_PIECES + 1, 6)],
  ])('says %s of %s', (fault, _, change) => expect(readChallenge(forged(change))).toBe(fault));

  it('never takes a mutated link for another game', () => {
    const { scores } = readChallenge(code);
    fc.assert(
      fc.property(anyTextDamage, (damage) => {
        const read = readChallenge(damage(code));
        if (typeof read !== 'string') expect(read.scores).toEqual(scores);
      }),
      { numRuns: 3000 },
    );
  });

  it('finds a whole game, or none, in a mutation that comes with a right checksum', () => {
    const size = Buffer.from(code.split('.')[2].slice(0, -8), 'base64url').length;
    fc.assert(
      fc.property(fc.nat(size - 1), fc.nat(255), (at, byte) => {
        const read = readChallenge(forged((bytes) => bytes.writeUint8(byte, at)));
        if (typeof read === 'string') expect(['altered', 'newer', 'tooLong']).toContain(read);
        else expect(readChallenge(encodeChallenge(read))).toEqual(read);
      }),
      { numRuns: 400 },
    );
  });

  it.each([
    [true, 'IIII...III ..........'],
    [false, 'IIIIIII.II ..........'],
  ])('knows whether a piece can get under a roof: %s', (expected, roof) => {
    const board = boardOf(`${roof} ..........`);
    expect(isReachable(board, { kind: 'O', turns: 0, row: 18, column: 0 })).toBe(expected);
  });
});

describe('a nickname', () => {
  it.each([
    ['  Zé \n da\tSilva ', 'Zé da Silva'],
    ['Joa\u0303o', 'João'],
    ['\u202eAna\u2066\u0000', 'Ana'],
    ['<b>Ana</b> e mais alguém', '<b>Ana</b> e mai'],
    ['👩‍🚀❤️', '👩‍🚀❤️'],
    ['🎮'.repeat(17), '🎮'.repeat(16)],
    [`x${'\u0336'.repeat(40)}y`, 'x\u0336\u0336y'],
    ['\u3164\u200b\u200d', ''],
  ])('is tidied (%#)', (typed, shown) => expect(tidyNickname(typed)).toBe(shown));

  it('arrives as its sender saw it', () => {
    const run = atOnce(runOf(replayOf(botMatch({ pieces: 0 }))));
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 30 }), (typed) => {
        const { nickname } = readChallenge(encodeChallenge({ ...run, nickname: typed, attempt: 1 }));
        expect(nickname).toBe(tidyNickname(typed));
      }),
    );
  });

  it('is tidied by the reader too', () => {
    expect(readChallenge(forged((bytes) => bytes.write('\u202e', 11))).nickname).toBe('ivara');
  });
});
