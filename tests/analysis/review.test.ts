import { describe, expect, it } from 'vitest';
import { movesOf } from '../../src/analysis/moves.ts';
import { reviewOf, summarize } from '../../src/analysis/review.ts';
import { TYPICAL_TEMPO, tempoOf } from '../../src/analysis/tempo.ts';
import { MAX_REVIEWED_PIECES } from '../../src/model/review-summary.ts';
import { entriesOf } from '../../src/replay/log.ts';
import { botGame } from '../support/bot.ts';
import { modelledGame, PLAYERS } from '../support/players.ts';

const replayOf = ({ game, log }) => ({ seed: log.seed, pace: game.pace, entries: entriesOf(log) });

describe('a review', () => {
  const { replay } = modelledGame(PLAYERS.casual, 7);
  const review = reviewOf(replay);

  it('is always the same for the same game', () => {
    reviewOf(modelledGame(PLAYERS.slow, 1).replay);
    expect(reviewOf(structuredClone(replay))).toEqual(review);
    expect(summarize(replay)).toEqual(review.summary);
  });

  it('finds the one slip that wrecked an otherwise steady start', () => {
    // The bot's eleventh piece goes one column too far, where it leaves holes, and the player leaves four pieces later.
    const perform = (commands, { pieces }) =>
      (pieces === 10 ? [...commands.slice(0, -1), 'left', 'hardDrop'] : commands).map((command) => [200, command]);
    const { mistakes } = reviewOf(replayOf(botGame({ seed: 2, pieces: 15, finish: false, perform })));
    expect(mistakes[0]).toMatchObject({ number: 11, cause: { name: 'hole' } });
  });

  it('has nothing to say of a game with no input', () => {
    expect(reviewOf({ seed: 1, pace: 'original', entries: [] })).toMatchObject({
      summary: undefined,
      mistakes: [],
      bestMove: undefined,
    });
  });

  it('blames no piece that fell after the player had left', () => {
    const { mistakes, summary } = reviewOf(replayOf(botGame({ pieces: 1, finish: false })));
    expect([mistakes, summary]).toEqual([[], undefined]);
  });

  it('is the same whether the player gave up by dropping pieces, with a stray press among them, or just left', () => {
    const giveUp =
      (stray) =>
      (commands, { pieces }) =>
        (pieces < 20 ? commands : pieces === stray ? ['turn', 'hardDrop'] : ['hardDrop']).map((command) => [
          200,
          command,
        ]);
    const [left, ...others] = [
      botGame({ pieces: 20, finish: false, perform: giveUp() }),
      botGame({ pieces: 27, finish: false, perform: giveUp() }),
      botGame({ pieces: 27, finish: false, perform: giveUp(24) }),
    ].map((game) => reviewOf(replayOf(game)));
    expect(left.summary.pieces).toBeGreaterThan(15);
    expect(others).toEqual([left, left]);
  });

  it('has an accuracy from the tenth steered piece on', () => {
    const perform = (commands) => ['left', 'right', ...commands].map((command) => [100, command]);
    const after = (pieces) => summarize(replayOf(botGame({ pieces, pace: 'calm', finish: false, perform })));
    expect([after(9), after(10)?.pieces]).toEqual([undefined, 10]);
  });

  it('gives a steadier player a higher accuracy', () => {
    const total = (player) =>
      [1, 2, 3].reduce((sum, seed) => sum + summarize(modelledGame(player, seed).replay).accuracy, 0);
    expect(total(PLAYERS.steady)).toBeGreaterThan(total(PLAYERS.slipping) + 15);
  });

  it('reads only the last pieces of a very long game', () => {
    const perform = (commands) => commands.map((command) => [command === 'hardDrop' ? 300 : 10, command]);
    const long = botGame({ seed: 7, pieces: MAX_REVIEWED_PIECES + 5, pace: 'calm', perform });
    const moves = movesOf(replayOf(long));
    expect(moves).toHaveLength(MAX_REVIEWED_PIECES);
    expect(moves.at(-1).after.pieces).toBe(long.game.pieces);
  });
});

describe("a player's tempo", () => {
  const tempoWith = (perform) =>
    tempoOf(movesOf(replayOf(botGame({ pieces: 40, pace: 'calm', finish: false, perform }))));

  it('is read from the log', () => {
    const gapOf = (commands, index) =>
      commands[index] !== 'turn' && commands[index] === commands[index - 1] ? 50 : 180;
    const perform = (commands) => commands.map((command, index) => [index ? gapOf(commands, index) : 700, command]);
    expect(tempoWith(perform)).toEqual({ reaction: 700, press: 180, slide: 50, turnsBack: false });
  });

  it('does not take the first press after a clear for a reaction', () => {
    const move = (wait, followsClear) => ({
      before: { time: 0 },
      commands: [{ time: wait, command: 'left' }],
      followsClear,
    });
    const moves = [...Array(4).fill(move(700, false)), ...Array(9).fill(move(400, true))];
    expect(tempoOf(moves).reaction).toBe(700);
  });

  it('does not take a key that was still held for a reaction', () => {
    const perform = (commands) => commands.map((command) => [command === 'hardDrop' ? 200 : 40, command]);
    expect(tempoWith(perform).reaction).toBe(TYPICAL_TEMPO.reaction);
  });
});

it('gives each command to the piece that it moved', () => {
  const { replay } = modelledGame(PLAYERS.slow, 3);
  const moves = movesOf(replay);
  expect(moves.flatMap(({ commands }) => commands)).toEqual(replay.entries);
  for (const { before, after, commands } of moves) {
    for (const { time } of commands) expect(time > before.time && time <= after.time).toBe(true);
  }
  expect(moves.map(({ followsClear }) => followsClear).slice(1)).toEqual(
    moves.slice(0, -1).map(({ before, after }) => after.lines > before.lines),
  );
});
