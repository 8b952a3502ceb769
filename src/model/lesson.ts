import { type Board, COLUMNS, EMPTY, emptyRows, fits, ghostOf, ROWS, slide, turn } from '../engine/board.ts';
import { type Cell, KINDS, type Kind, type Piece, spawn } from '../engine/piece.ts';
import { isHole, land } from './holes.ts';
import { skylineOf } from './stack.ts';

/** The first piece that made a hole which stayed to the end, although it could have made none. */
export interface Lesson {
  /** Counting from 1. */
  readonly number: number;
  /** As that piece found it. */
  readonly board: Board;
  readonly played: Piece;
  /** Those of its holes that stayed, where they were on `board`. */
  readonly holes: readonly Cell[];
  readonly better: Piece;
}

type Move = Pick<Lesson, 'number' | 'board' | 'played'>;

interface Hole {
  readonly move: Move;
  readonly madeAt: Cell;
  readonly now: Cell;
}

/** Every place that a piece reaches by turning at the spawn, then sliding, then dropping. */
export function plainDrops(board: Board, kind: Kind): Piece[] {
  const drops: Piece[] = [];
  let turned: Piece | undefined = spawn(kind);
  for (let turns = 0; turned && turns < 4; turns++, turned = turn(board, turned, 1)) {
    for (let piece: Piece | undefined = turned; piece; piece = slide(board, piece, -1)) drops.push(piece);
    for (let piece = slide(board, turned, 1); piece; piece = slide(board, piece, 1)) drops.push(piece);
  }
  return drops.map((piece) => ghostOf(board, piece));
}

/** Lower for a stack that is low and level. One that may leave the next piece no room comes last. */
function untidiness(board: Board): number {
  const heights = skylineOf(board).map((top) => ROWS - top);
  const steps = heights.map((height, column) => Math.abs(height - (heights[column - 1] ?? height)));
  const isBlocked = KINDS.some((kind) => !fits(board, spawn(kind)));
  return [...heights, ...steps].reduce((sum, each) => sum + each, isBlocked ? 2 * ROWS * COLUMNS : 0);
}

/** The tidiest plain drop that makes no hole. Of equals, the one that takes the fewest turns. */
export function bestWithoutHole(board: Board, kind: Kind): Piece | undefined {
  return plainDrops(board, kind)
    .map((piece) => ({ piece, ...land(board, piece) }))
    .filter(({ made }) => made.length === 0)
    .map(({ piece, after }) => ({ piece, cost: untidiness(after) }))
    .sort((a, b) => a.cost - b.cost)[0]?.piece;
}

/**
 * Finds the lesson of a game from where its pieces locked. It yields after each small step, so that the caller can
 * spread a long game over frames. A board has room for fewer than 200 holes, so the time is linear in the pieces.
 */
export function* findLesson(placements: Iterable<Piece>, start = emptyRows()): Generator<void, Lesson | undefined> {
  let board = start;
  let number = 0;
  /** Oldest first. */
  let holes: Hole[] = [];
  for (const played of placements) {
    const move = { number: ++number, board, played };
    const { stacked, after, follow, made } = land(board, played);
    holes = [...holes, ...made.map((cell) => ({ move, madeAt: cell, now: cell }))]
      .filter(({ now }) => stacked[now.row]?.[now.column] === EMPTY)
      .map((hole) => ({ ...hole, now: follow(hole.now) }))
      .filter(({ now }) => isHole(after, now));
    board = after;
    yield;
  }

  for (const move of new Set(holes.map((hole) => hole.move))) {
    const better = bestWithoutHole(move.board, move.played.kind);
    if (better)
      return { ...move, better, holes: holes.filter((hole) => hole.move === move).map((hole) => hole.madeAt) };
    yield;
  }
  return undefined;
}
