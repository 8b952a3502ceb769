import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fits } from '../../src/engine/board.ts';
import { advance } from '../../src/engine/game.ts';
import { botGame } from '../support/bot.ts';
import { anyPace, anySeed, anySteps, play } from '../support/games.ts';

/** Games that a bot has begun, so that random commands meet ledges and nearly full rows. */
const anyGame = fc
  .record({ seed: anySeed, pace: anyPace, pieces: fc.nat(8) })
  .map((options) => botGame({ ...options, finish: false }).game);

it('never overlaps, loses or makes a block, and never lowers the score', () => {
  fc.assert(
    fc.property(anyGame, anySteps, (start, steps) => {
      let game = start;
      for (const step of steps) {
        const next = play(game, step);
        expect(fits(next.board, next.piece)).toBe(!next.over);
        expect(next.board.join('').replaceAll('.', '').length).toBe(4 * next.pieces - 10 * next.lines);
        expect(next.score).toBeGreaterThanOrEqual(game.score);
        game = next;
      }
    }),
  );
});

it('gives the same game and events however time is sliced', () => {
  fc.assert(
    fc.property(anyGame, fc.array(fc.nat(3000), { maxLength: 60, size: 'max' }), (start, slices) => {
      let sliced = { game: start, events: [] };
      let time = start.time;
      for (const slice of slices) {
        time += slice;
        const { game, events } = advance(sliced.game, time);
        sliced = { game, events: [...sliced.events, ...events] };
      }
      expect(sliced).toEqual(advance(start, time));
    }),
  );
});

it('locks every piece in bounded time, whatever is repeated to stall it', () => {
  const stalling = fc.array(fc.constantFrom('left', 'right', 'turn', 'turnBack'), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyGame, stalling, fc.integer({ min: 50, max: 499 }), (start, commands, gap) => {
      // On each of 20 rows: a fall of up to a second, 15 restarts, and then rests that take at least 1 ms from 500.
      const limit = start.time + 20 * (1000 + (15 + 500) * gap);
      let game = start;
      while (game.pieces === start.pieces && game.time < limit) game = play(game, ...commands, gap);
      expect(game.pieces).toBe(start.pieces + 1);
    }),
  );
});
