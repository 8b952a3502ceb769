import { locksOfReplay } from '../replay/placements.ts';
import type { Timeline } from '../replay/timeline.ts';
import { stackHeight } from './stack.ts';

/** How a game went, piece by piece. It needs no analysis, so the charts have it even if the review fails. */
export interface StackHeights {
  /** The stack's height in rows, after each piece. */
  readonly heights: readonly number[];
  readonly clears: readonly { readonly time: number; readonly lines: number }[];
}

/** Yields after each piece, so that a long game can be spread over frames. */
export function* stackHeightsOf({ replay }: Timeline): Generator<void, StackHeights> {
  const heights: number[] = [];
  const clears: { time: number; lines: number }[] = [];
  for (const { before, after } of locksOfReplay(replay)) {
    heights.push(stackHeight(after.board));
    if (after.lines > before.lines) clears.push({ time: after.time, lines: after.lines - before.lines });
    yield;
  }
  return { heights, clears };
}
