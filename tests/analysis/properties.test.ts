import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradePlacement } from '../../src/analysis/grading.ts';
import { Grid } from '../../src/analysis/grid.ts';
import { placementsInReach } from '../../src/analysis/reach.ts';
import { reviewedMovesOf } from '../../src/analysis/review.ts';
import { COLUMNS, EMPTY, fits, place, ROWS, withoutFullRows } from '../../src/engine/board.ts';
import { advance, apply } from '../../src/engine/game.ts';
import { cellsOf, rotate, shift, spawn } from '../../src/engine/piece.ts';
import { fallInterval } from '../../src/engine/rules.ts';
import { skylineOf } from '../../src/model/stack.ts';
import { modelledGame, PLAYERS } from '../support/players.ts';

const MOVES = [...Object.values(PLAYERS), { ...PLAYERS.steady, lapses: 0.1 }].flatMap((player) =>
  [1, 2, 3].flatMap((seed) => reviewedMovesOf(modelledGame(player, seed).replay)),
);

/** Once for each placement that the judge might choose as the better one. */
const MISTAKES = MOVES.flatMap(({ move, moment: { position }, diagnosis }) =>
  (diagnosis?.remedies.slice(0, 3) ?? []).map((better) => ({ move, position, better, cause: diagnosis.cause })),
);

function mistakesBy(name) {
  const found = MISTAKES.filter(({ cause }) => cause?.name === name);
  expect(found.length).toBeGreaterThan(3);
  return found;
}

/** Where the engine locks the piece for each plan of turns and then slides, pressed at a tempo. */
function landingsInEngine(start, { reaction, press, slide, turnsBack }) {
  const turnings = [[], ['turn'], ['turn', 'turn'], turnsBack ? ['turnBack'] : ['turn', 'turn', 'turn']];
  const slidings = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((count) => ['left', 'right'].map((to) => Array(count).fill(to)));
  return turnings.flatMap((turns) =>
    slidings.flatMap((slides) => {
      let game = start;
      for (const [index, command] of [...turns, ...slides].entries()) {
        const waited = advance(game, game.time + (index === 0 ? reaction : index > turns.length ? slide : press)).game;
        game = waited.pieces === start.pieces && apply(waited, command)?.game;
        if (!game) return [];
      }
      return apply({ ...game, hardDropFrom: 0 }, 'hardDrop').events.find(({ type }) => type === 'locked').piece;
    }),
  );
}

const outcomeOf = (board, piece) => withoutFullRows(place(board, piece));
const columnsOf = (piece) => cellsOf(piece).map(({ column }) => column);
const isCovered = (board, { row, column }) => board[row][column] === EMPTY && skylineOf(board)[column] < row;

/** The piece's cells, moved up to the ceiling. */
function outlineOf(piece) {
  const top = Math.min(...cellsOf(piece).map(({ row }) => row));
  return new Set(cellsOf(piece).map(({ row, column }) => `${row - top},${column}`));
}

describe('the search', () => {
  const anyTempo = fc.record({
    reaction: fc.integer({ min: 120, max: 1500 }),
    press: fc.integer({ min: 0, max: 700 }),
    slide: fc.integer({ min: 10, max: 700 }),
    turnsBack: fc.boolean(),
  });

  it('finds the places that the engine reaches at any tempo, and no other', () => {
    fc.assert(
      fc.property(fc.nat(MOVES.length - 1), anyTempo, (index, tempo) => {
        const { before } = MOVES[index].move;
        const found = placementsInReach(Grid.of(before.board), before.piece.kind, tempo, fallInterval(before));
        const rotations = { O: 1, I: 2, S: 2, Z: 2 }[before.piece.kind] ?? 4;
        const reached = landingsInEngine(before, tempo).filter(({ turns }) => turns < rotations);
        const keys = (pieces) => new Set(pieces.map(({ turns, row, column }) => `${turns} ${row} ${column}`));
        expect(keys(found)).toEqual(keys(reached));
      }),
      { numRuns: 150 },
    );
  });

  it('locks and clears as the engine does', () => {
    for (const { move } of MOVES) {
      const grid = Grid.of(move.before.board);
      expect(grid.lock(grid, move.piece)).toBe(move.after.lines - move.before.lines);
      expect(grid).toEqual(Grid.of(move.after.board));
    }
  });
});

describe('the better placement', () => {
  it("can be reached with the game's own commands, at that speed and that player's tempo", () => {
    for (const { move, position, better } of MISTAKES) {
      expect(landingsInEngine(move.before, position.tempo)).toContainEqual(better);
    }
  });

  it('never ends the game', () => {
    for (const { position, better } of MISTAKES) {
      expect(fits(outcomeOf(position.board, better), spawn(position.next))).toBe(true);
    }
  });

  it('is itself no mistake', () => {
    for (const { position, better } of MISTAKES)
      expect(gradePlacement(position, better).grade).toBeOneOf(['best', 'good']);
  });
});

describe('each named cause is true', () => {
  it('a slip is one press from the better placement', () => {
    for (const { move, better, cause } of mistakesBy('slip')) {
      const { piece } = move;
      const mended = {
        column: [shift(piece, -1), shift(piece, 1)],
        turn: [rotate(piece, 1), rotate(piece, -1)],
      };
      expect(mended[cause.by].map(outlineOf)).toContainEqual(outlineOf(better));
    }
  });

  it('out of time, the piece locked by itself, and the better placement was out of reach by the first press', () => {
    for (const { move, position, better } of mistakesBy('time')) {
      const reaction = (move.commands[0] ?? move.after).time - move.before.time;
      expect(move.commands.map(({ command }) => command)).not.toContain('hardDrop');
      expect(landingsInEngine(move.before, { ...position.tempo, reaction })).not.toContainEqual(better);
    }
  });

  it('a piece that lacked a turn had none, and the better placement has one', () => {
    for (const { move, better } of mistakesBy('unturned')) {
      expect(move.piece.turns).toBe(0);
      expect(outlineOf(better)).not.toEqual(outlineOf({ ...move.piece, column: better.column }));
    }
  });

  it('a hole was open before the piece, and is covered by it', () => {
    for (const { move, position, cause } of mistakesBy('hole')) {
      expect(cause.gaps).not.toEqual([]);
      for (const cell of cause.gaps) {
        expect(isCovered(position.board, cell)).toBe(false);
        expect(isCovered(place(position.board, move.piece), cell)).toBe(true);
      }
    }
  });

  it('a covered gap is empty, and under the piece', () => {
    for (const { move, position, cause } of mistakesBy('cover')) {
      for (const gap of cause.gaps) {
        expect(place(position.board, move.piece)[gap.row][gap.column]).toBe(EMPTY);
        expect(cellsOf(move.piece).some(({ row, column }) => column === gap.column && row < gap.row)).toBe(true);
      }
    }
  });

  it('a tower is the highest point, away from the walls, and the better placement leaves the stack lower there', () => {
    const middleHeight = (board) => ROWS - Math.min(...skylineOf(board).slice(2, -2));
    for (const { move, position, better } of mistakesBy('tower')) {
      const skyline = skylineOf(move.after.board);
      expect(columnsOf(move.piece).map((column) => skyline[column])).toContain(Math.min(...skyline));
      expect(middleHeight(move.after.board)).toBeGreaterThanOrEqual(8);
      expect(middleHeight(move.after.board)).toBe(ROWS - Math.min(...skyline));
      expect(middleHeight(outcomeOf(position.board, better))).toBeLessThan(middleHeight(move.after.board));
    }
  });

  it('a side that was cut off is beyond the next piece', () => {
    const cutOff = mistakesBy('tower').filter(({ cause }) => cause.cutOff);
    expect(cutOff).not.toEqual([]);
    for (const { move, position, cause } of cutOff) {
      const reached = landingsInEngine(move.after, position.tempo).flatMap(columnsOf);
      expect(reached).not.toContain(cause.cutOff === 'left' ? 0 : COLUMNS - 1);
    }
  });
});
