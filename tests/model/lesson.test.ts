import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COLUMNS, emptyRows, ghostOf, place, withoutFullRows } from '../../src/engine/board.ts';
import { apply, newGame } from '../../src/engine/game.ts';
import { cellsOf, spawn } from '../../src/engine/piece.ts';
import { bestWithoutHole, findLesson } from '../../src/model/lesson.ts';
import { reviewOf } from '../../src/model/review.ts';
import { locksOfReplay } from '../../src/replay/placements.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { botMatch } from '../support/bot.ts';
import { anySeed, boardOf, gameWith, play } from '../support/games.ts';

function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Each move is a kind, its turns and the column of its matrix, dropped from the top; or also a row, for a tuck. */
function lessonOf(stack, ...moves) {
  let board = boardOf(stack);
  const placements = moves.map(([kind, turns, column, row = 0]) => {
    const piece = ghostOf(board, { kind, turns, column, row });
    board = withoutFullRows(place(board, piece));
    return piece;
  });
  return { lesson: finish(findLesson(placements, boardOf(stack))), board };
}

/** The piece as `#` and the holes as `o`. */
function drawn(board, piece, holes = []) {
  const cells = board.map((row) => [...row]);
  for (const { row, column } of cellsOf(piece)) cells[row][column] = '#';
  for (const { row, column } of holes) cells[row][column] = 'o';
  return cells.map((row) => row.join(''));
}

describe('the lesson', () => {
  test('shows the piece, its hole and a placement that makes none', () => {
    const { lesson } = lessonOf('', ['I', 0, 0], ['S', 0, 6]);
    expect(lesson.number).toBe(2);
    expect(drawn(lesson.board, lesson.played, lesson.holes)).toEqual(
      boardOf(`
        .......##.
        IIII..##o.`),
    );
    expect(bestWithoutHole(lesson.board, 'S')).toEqual(lesson.better);
    expect(drawn(lesson.board, lesson.better)).toEqual(
      boardOf(`
        ...#......
        ...##.....
        IIII#.....`),
    );
  });

  test('is not there in a game without holes', () => {
    expect(lessonOf('', ['I', 0, 0], ['O', 0, 4], ['L', 0, 6]).lesson).toBeUndefined();
    expect(lessonOf('').lesson).toBeUndefined();
  });

  test('is the first of several', () => {
    expect(lessonOf('', ['T', 2, 0], ['T', 2, 5]).lesson.number).toBe(1);
  });

  test('passes over a hole that no placement could avoid', () => {
    expect(lessonOf('', ['S', 0, 0]).lesson).toBeUndefined();
    expect(lessonOf('', ['S', 0, 0], ['T', 2, 5]).lesson.number).toBe(2);
  });

  test('passes over a hole that a clear uncovers', () => {
    const stack = `
      ......JJJJ
      .JJJJJJJJJ`;
    expect(lessonOf(stack, ['I', 0, 0]).lesson.number).toBe(1);
    const { lesson, board } = lessonOf(stack, ['I', 0, 0], ['O', 0, 4]);
    expect(board).toEqual(
      boardOf(`
        ....OO....
        .JJJJJJJJJ`),
    );
    expect(lesson).toBeUndefined();
  });

  test('blames a hole that was uncovered and covered again on the second piece', () => {
    const stack = `
      ......JJJJ
      .JJJJJJJJJ`;
    expect(lessonOf(stack, ['I', 0, 0], ['O', 0, 4], ['O', 0, 0]).lesson.number).toBe(3);
  });

  test('passes over a hole that a tuck fills', () => {
    const stack = 'JJJ.......';
    expect(lessonOf(stack, ['I', 0, 0]).lesson.number).toBe(1);
    expect(lessonOf(stack, ['I', 0, 0], ['I', 0, 3, 18]).lesson).toBeUndefined();
  });

  test('follows a hole that moves down with a clear, and shows it where it was made', () => {
    const stack = `
      .JJJJJJ...
      JJJJJJJJJ.`;
    const { lesson, board } = lessonOf(stack, ['O', 0, 0], ['I', 1, 7]);
    expect(board).toEqual(
      boardOf(`
        OO.......I
        OO.......I
        .JJJJJJ..I`),
    );
    expect([lesson.number, lesson.holes]).toEqual([1, [{ row: 18, column: 0 }]]);
  });

  test('does not count a cell that the same piece covers and, by clearing, uncovers', () => {
    const stack = `
      ....JJJJJJ
      .JJJJJJJJJ`;
    expect(lessonOf(stack, ['I', 0, 0]).lesson).toBeUndefined();
  });

  test('marks only the holes that stayed', () => {
    const { lesson } = lessonOf('', ['T', 2, 0], ['I', 0, 2, 18]);
    expect(lesson.holes).toEqual([{ row: 19, column: 0 }]);
  });

  test('prefers a placement that clears rows', () => {
    const board = boardOf(`
      JJJJJJJJ..
      JJJJJJJJ..`);
    expect(bestWithoutHole(board, 'O')).toEqual({ kind: 'O', turns: 0, row: 18, column: 8 });
  });

  test('offers no place that lies behind a wall as high as the board', () => {
    const board = emptyRows().map((_, row) => (row < 19 ? '..J....J..' : '..JJ.J.J..'));
    expect(bestWithoutHole(board, 'O')).toBeUndefined();
  });
});

describe('in any game', () => {
  const commandsFor = (turns, shift) => [
    ...Array(turns).fill('turn'),
    ...Array(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right'),
  ];
  const everyPlan = [0, 1, 2, 3].flatMap((turns) => Array.from({ length: 15 }, (_, at) => commandsFor(turns, at - 7)));
  const landing = (game, plan) => ghostOf(game.board, play(game, ...plan).piece);

  /** A second reading of the definition: every cell has a name, which it keeps as rows clear. */
  function holesByName(placements) {
    let names = 0;
    const newRow = () => Array.from({ length: COLUMNS }, () => ({ name: names++, isFull: false }));
    let grid = emptyRows().map(newRow);
    return placements.map((piece) => {
      for (const { row, column } of cellsOf(piece)) grid[row][column].isFull = true;
      const kept = grid.filter((row) => row.some(({ isFull }) => !isFull));
      grid = [...grid.slice(kept.length).map(newRow), ...kept];
      const isCovered = (row, column) => grid.slice(0, row).some((above) => above[column].isFull);
      return grid.flatMap((cells, row) =>
        cells.filter(({ isFull }, column) => !isFull && isCovered(row, column)).map(({ name }) => name),
      );
    });
  }

  function makesHole(earlier, piece) {
    const [after, before = []] = holesByName([...earlier, piece]).reverse();
    return after.some((name) => !before.includes(name));
  }

  /** Tidy play with slips in it, so that holes are made, uncovered and moved. */
  function playedWith(seed, slips) {
    const [games, placements] = [[], []];
    for (let game = newGame(seed, 'calm'); !game.over; ) {
      const slip = slips[placements.length];
      const tidy = slip === null && bestWithoutHole(game.board, game.piece.kind);
      const piece = tidy || landing(game, slip ?? []);
      games.push(game);
      placements.push(piece);
      game = apply({ ...game, piece }, 'hardDrop').game;
    }
    return { games, placements };
  }

  test('the lesson is the piece that the definition names, and commands reach its placement, which makes no hole', () => {
    const anySlips = fc.array(fc.option(fc.constantFrom(...everyPlan), { freq: 2 }), { maxLength: 40, size: 'max' });
    const property = fc.property(anySeed, anySlips, (seed, slips) => {
      const { games, placements } = playedWith(seed, [...Array(seed % 25).fill(null), ...slips]);
      const holes = holesByName(placements);
      const expected = placements.findIndex(
        (_, at) =>
          holes[at].some(
            (name) => !holes[at - 1]?.includes(name) && holes.slice(at).every((all) => all.includes(name)),
          ) && everyPlan.some((plan) => !makesHole(placements.slice(0, at), landing(games[at], plan))),
      );

      const lesson = finish(findLesson(placements));
      expect(lesson?.number ?? 0).toBe(expected + 1);
      if (!lesson) return;
      const game = gameWith({ board: lesson.board, piece: spawn(lesson.played.kind) });
      expect(everyPlan.map((plan) => landing(game, plan))).toContainEqual(lesson.better);
      expect(makesHole(placements.slice(0, expected), lesson.better)).toBe(false);
    });
    fc.assert(property, { numRuns: 40 });
  }, 30_000);
});

describe('the review of a recorded game', () => {
  const match = botMatch({ seed: 5, pieces: 40 });
  const timeline = Timeline.ofFinished(match);

  test('has the score after each piece, each clear, and the moment at which the lesson’s piece spawned', () => {
    const { scores, clears, lesson } = finish(reviewOf(locksOfReplay(timeline.replay)));
    expect([scores.length, scores.at(-1)]).toEqual([match.game.pieces, match.game.score]);
    expect(clears.reduce((sum, { lines }) => sum + lines, 0)).toBe(match.game.lines);
    expect(timeline.seek(clears[0].time).game.lines).toBe(clears[0].lines);
    expect(timeline.seek(clears[0].time - 1).game.lines).toBe(0);
    expect(timeline.seek(lesson.time).game).toMatchObject({
      board: lesson.board,
      pieces: lesson.number - 1,
      piece: spawn(lesson.played.kind),
    });
  });

  test('plays one piece in each step, so that it can be spread over frames', () => {
    let taken = 0;
    function* counted() {
      for (const lock of locksOfReplay(timeline.replay)) {
        taken++;
        yield lock;
      }
    }
    const work = reviewOf(counted());
    for (const step of [1, 2, 3]) expect([work.next().done, taken]).toEqual([false, step]);
  });
});
