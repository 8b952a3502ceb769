import fc from 'fast-check';
import { emptyRows, ROWS } from '../../src/engine/board.ts';
import { advance, apply, newGame } from '../../src/engine/game.ts';
import { spawn } from '../../src/engine/piece.ts';
import { PACES } from '../../src/engine/rules.ts';
import { COMMANDS } from '../../src/engine/types.ts';

/** A board from a drawing of its lowest rows. */
export function boardOf(drawing = '') {
  const rows = drawing.split(/\s+/).filter(Boolean);
  return [...emptyRows(ROWS - rows.length), ...rows];
}

/** A game at time 0 with a drawn stack and a chosen piece, which is in the air unless the test lands it. */
export function gameWith({ stack = '', kind = 'T', at = {}, ...rest } = {}) {
  return { ...newGame(1, 'original'), board: boardOf(stack), piece: { ...spawn(kind), ...at }, ...rest };
}

/** Plays commands, and numbers as that many milliseconds. */
export function play(game, ...steps) {
  return steps.reduce(
    (now, step) => (typeof step === 'number' ? advance(now, now.time + step).game : (apply(now, step)?.game ?? now)),
    game,
  );
}

/** A saved game, as the app would store it. */
export function savedGameOf(game, rest = {}) {
  return { id: '0mjl00000-1', savedAt: 1_798_000_000_000, recordToBeat: 0, game, ...rest };
}

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
export const anyPace = fc.constantFrom(...PACES);
export const anySteps = fc.array(
  fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...COMMANDS) }, fc.integer({ min: 0, max: 1200 })),
  { maxLength: 250, size: 'max' },
);
