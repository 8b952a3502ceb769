// Finds room for news in the empty part of the well.
import { type Board, COLUMNS, ghostOf, place } from '../../engine/board.ts';
import type { Game } from '../../engine/types.ts';
import { skylineOf, topOf } from '../../model/stack.ts';
import { greatestFirst, type News } from './news.ts';

/** A part of the well, in cells. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

/** No words go here, so that the next piece is seen at once. */
const SPAWN_ROWS: Box = { top: 0, left: 0, width: COLUMNS, height: 2 };
const PREFERRED_ROW = 4;
/** With fewer rows than this to steer in, the player gets only a few pieces of news, each set small in one row. */
const ROOMY_ROWS = 9;
const MOST_WHEN_CRAMPED = 3;
/** For points, a row higher up is as bad as this many columns further from the piece. */
const COLUMNS_PER_ROW = 3;

export function shareRows(one: Box, other: Box): boolean {
  return one.top < other.top + other.height && other.top < one.top + one.height;
}

/** The row of the highest block in some columns. */
function floorOf(skyline: readonly number[], left: number, width: number): number {
  return Math.min(...skyline.slice(left, left + width));
}

/** Boxes that rest on the stack: the lowest first, and of those the nearest to a column. */
function boxesOnStack(board: Board, width: number, height: number, near: number): Box[] {
  const skyline = skylineOf(board);
  const costOf = ({ top, left }: Box): number => Math.abs(left + width / 2 - near) - COLUMNS_PER_ROW * top;
  return Array.from({ length: COLUMNS - width + 1 }, (_, left) => {
    return { top: floorOf(skyline, left, width) - height, left, width, height };
  }).sort((one, other) => costOf(one) - costOf(other));
}

/** Boxes across the well, at every half row: down from the preferred row, and then up from it. */
function boxesAcross(board: Board, height: number): Box[] {
  const boxes = Array.from({ length: 2 * board.length }, (_, half) => {
    return { top: half / 2, left: 0, width: COLUMNS, height };
  });
  return [...boxes.slice(2 * PREFERRED_ROW), ...boxes.slice(0, 2 * PREFERRED_ROW).reverse()];
}

/** Where one piece of news could go, the best place first. */
function candidatesFor({ kind, height, onStack }: News, { board, piece }: Game): Box[] {
  if (onStack) {
    // If there is room, clear of the next piece's ghost too.
    const stacks = [place(board, ghostOf(board, piece)), board];
    return stacks.flatMap((stack) => boxesOnStack(stack, onStack.width, height, onStack.near));
  }
  if (kind === 'hint') return boxesAcross(board, height);
  return [...(topOf(board) >= ROOMY_ROWS ? boxesAcross(board, height) : []), ...boxesAcross(board, 1)];
}

/**
 * Gives each piece of news empty rows of its own. The greater chooses first, news that is already shown stays put if
 * it can, and what finds no room is left out.
 */
export function layOut(shown: ReadonlyMap<News, Box>, fresh: readonly News[], game: Game): Map<News, Box> {
  const skyline = skylineOf(game.board);
  const placed = new Map<News, Box>();
  const isFree = (box: Box | undefined): boolean =>
    !!box &&
    box.top >= 0 &&
    box.top + box.height <= floorOf(skyline, box.left, box.width) + 1e-9 &&
    ![SPAWN_ROWS, ...placed.values()].some((other) => shareRows(box, other));

  for (const news of [...shown.keys(), ...fresh].sort(greatestFirst)) {
    const box = [shown.get(news), ...candidatesFor(news, game)].find(isFree);
    if (box) placed.set(news, box);
    if (placed.size === MOST_WHEN_CRAMPED && topOf(game.board) < ROOMY_ROWS) break;
  }
  return placed;
}
