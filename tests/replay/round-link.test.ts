import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ghostOf, slide } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { atOnce } from '../../src/replay/at-once.ts';
import { playPlacements } from '../../src/replay/coded-placements.ts';
import { isReachable } from '../../src/replay/legal-placement.ts';
import { append, newLog } from '../../src/replay/log.ts';
import { tidyNickname } from '../../src/replay/nickname.ts';
import { keyOfRound } from '../../src/replay/round-key.ts';
import { decodeLinks, encodeLink, MAX_LINKS_IN_TEXT } from '../../src/replay/round-link.ts';
import { botGame } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { anyPace, anySeed, anySteps, boardOf, play } from '../support/games.ts';
import { humanStyles } from '../support/human.ts';
import { idOf, KEY, linkCode, placementsOfGame, readLink, rowOf } from '../support/rounds.ts';

const FORMAT_1 = JSON.parse(fixture('challenges-v1.json'));
const FORMAT_2 = JSON.parse(fixture('round-links-v2.json'));
const FORMAT_3 = JSON.parse(fixture('round-links-v3.json'));
const CODES = { 1: FORMAT_1[1].code, 2: FORMAT_2[1].code, 3: FORMAT_3[1].code };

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

it.each(FORMAT_1)('still reads the format 1 link of $score points', (fixed) => {
  const { code, seed, pace, nickname, attempt, score, lines, pieces } = fixed;
  const link = readLink(code);
  expect(link).toMatchObject({
    seed,
    pace,
    stage: 1,
    rows: [{ nickname, revision: 0, results: [{ round: 1, attempt, score }] }],
    placements: { score, pieces },
  });
  expect([link.checksum, atOnce(playPlacements(link, link.placements)).at(-1).lines]).toEqual([code.slice(-8), lines]);
});

it.each(FORMAT_2)(
  'still reads the format 2 link of seed $seed, as a first round',
  ({ code, seed, pace, rows, run }) => {
    expect(readLink(code)).toEqual({
      code,
      seed,
      pace,
      stage: 1,
      isCut: rows.length === 30,
      rows: rows.map(({ score, attempt, ...row }) => ({ ...row, results: [{ round: 1, score, attempt }] })),
      placements: run && { score: run.score, pieces: run.pieces, code: run.placements },
    });
  },
);

it.each(FORMAT_3)('reads, and writes, the format 3 link of seed $seed at stage $stage', (link) => {
  expect(readLink(link.code)).toEqual(link);
  expect(encodeLink(link)).toBe(link.code);
});

it('carries any season whole', () => {
  const anyResult = fc.record(
    {
      score: fc.oneof(anySeed, fc.nat(300)),
      attempt: fc.integer({ min: 1, max: 0xffff }),
      aliases: fc.array(anySeed.map(idOf), { minLength: 1, maxLength: 8 }),
    },
    { requiredKeys: ['score', 'attempt'] },
  );
  const anyRow = fc.record({
    id: anySeed.map(idOf),
    nickname: fc
      .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme', size: 'medium' }))
      .map(tidyNickname),
    revision: fc.integer({ min: 1, max: 0xffff }),
    results: fc.array(fc.option(anyResult), { maxLength: 5 }),
  });
  const anyRows = fc.uniqueArray(anyRow, { selector: ({ id }) => id, minLength: 1, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(
      anySeed,
      anyPace,
      fc.integer({ min: 1, max: 6 }),
      anyRows,
      fc.boolean(),
      (seed, pace, stage, all, isCut) => {
        const rows = all.map((row) => ({
          ...row,
          results: row.results.slice(0, stage).flatMap((result, at) => {
            const attempt = at + 1 === Math.min(stage, 5) ? result?.attempt : 0;
            return result ? { ...result, round: at + 1, attempt } : [];
          }),
        }));
        const link = { seed, pace, stage, rows, isCut };
        expect(readLink(encodeLink(link))).toEqual({ ...link, code: encodeLink(link) });
      },
    ),
    { numRuns: 25 },
  );
});

it("checks the placements against the latest round's pieces", () => {
  const game = botGame({ seed: keyOfRound(KEY, 3).seed, pieces: 20 });
  const { score } = game.game;
  const linkAt = (stage) => ({
    ...KEY,
    stage,
    rows: [rowOf(1, 'Ana', Array(4).fill(score))],
    placements: placementsOfGame(game),
  });
  const [second, third, fifth] = [2, 3, 5].map((stage) => readLink(encodeLink(linkAt(stage))));
  expect([second, third.placements.score, fifth]).toEqual(['altered', score, 'altered']);
});

it("gives the engine's score after every piece of any game, within 70 + 2.5 characters a piece", () => {
  let tucks = 0;
  fc.assert(
    fc.property(anySeed, anyPace, fc.oneof(anySteps, tuckingSteps), (seed, pace, steps) => {
      const saved = played(seed, pace, steps);
      const text = `#${linkCode(saved)}`;
      tucks += saved.tucks;
      const link = readLink(text);
      const games = atOnce(playPlacements(link, link.placements));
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

it('finds every link in a chat, of any format, and refuses a text with too many', () => {
  const messages = [CODES[1], CODES[2].slice(0, 50), ...FORMAT_2.map(({ code }) => code), CODES[3]];
  const chat = messages.map((code) => `[25/12 09:41] Ana: Sua vez! https://a.example/#${code}`).join('\n');
  expect(atOnce(decodeLinks(chat)).map((link) => link.seed ?? link)).toEqual([7, 'cut', 1, 7, 2 ** 32 - 1, 3, 7]);
  expect(atOnce(decodeLinks(`${CODES[2]} `.repeat(MAX_LINKS_IN_TEXT + 1)))).toBe('tooMany');
});

it.each([
  [true, 'IIII...III ..........'],
  [false, 'IIIIIII.II ..........'],
])('knows whether a piece can get under a roof: %s', (expected, roof) => {
  const board = boardOf(`${roof} ..........`);
  expect(isReachable(board, { kind: 'O', turns: 0, row: 18, column: 0 })).toBe(expected);
});
