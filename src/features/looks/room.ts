import { type Board, COLUMNS } from '../../engine/board.ts';
import { skylineOf, topOf } from '../../model/stack.ts';

/** A part of the well, in cells. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

/** Below where pieces spawn, so that the next is seen at once. */
const BEST_ROW = 4;
/** A row further from the cleared ones is as bad as this many columns further from the piece. */
const COLUMNS_PER_ROW = 3;

export function shareRows(one: Box, other: Box): boolean {
  return one.top < other.top + other.height && other.top < one.top + one.height;
}

/** The lowest empty place of a size, and of those the nearest to a column. Nothing, if the stack leaves none. */
export function roomOnStack(board: Board, width: number, height: number, near: number): Box | undefined {
  const skyline = skylineOf(board);
  const places = Array.from({ length: COLUMNS - width + 1 }, (_, left) => {
    return { top: Math.min(...skyline.slice(left, left + width)) - height, left, width, height };
  });
  const costOf = ({ top, left }: Box): number => Math.abs(left + width / 2 - near) - COLUMNS_PER_ROW * top;
  return places.filter(({ top }) => top >= 0).sort((one, other) => costOf(one) - costOf(other))[0];
}

/** Empty rows across the well, above the stack and clear of what is `taken`. Nothing, if there are too few. */
export function roomAboveStack(board: Board, height: number, taken: readonly Box[]): Box | undefined {
  const floor = topOf(board);
  const places = Array.from({ length: 2 * floor }, (_, half) => ({ top: half / 2, left: 0, width: COLUMNS, height }));
  const free = places.filter((box) => box.top + height <= floor && !taken.some((other) => shareRows(box, other)));
  return free.find(({ top }) => top >= BEST_ROW) ?? free.at(-1);
}
