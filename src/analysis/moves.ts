import type { Replay } from '../replay/code.ts';
import type { Entry } from '../replay/log.ts';
import { type Lock, locksOfReplay } from '../replay/placements.ts';

/** Of a longer game, only this many of the last pieces are reviewed. */
export const MAX_REVIEWED_PIECES = 2000;

/** One piece of a game, with what the player pressed while it fell. */
export interface Move extends Lock {
  readonly commands: readonly Entry[];
  readonly followsClear: boolean;
}

export function movesOf(replay: Replay): Move[] {
  const moves: Move[] = [];
  let first = 0;
  let followsClear = false;
  for (const lock of locksOfReplay(replay)) {
    const { before, after } = lock;
    let end = first;
    while ((replay.entries[end]?.time ?? Number.POSITIVE_INFINITY) < after.time) end++;
    // A piece that locks by itself does so before any command of that millisecond.
    if (after.hardDropFrom === before.hardDropFrom) {
      while (replay.entries[end] && replay.entries[end++]?.command !== 'hardDrop');
    }
    moves.push({ ...lock, commands: replay.entries.slice(first, end), followsClear });
    if (moves.length > MAX_REVIEWED_PIECES) moves.shift();
    first = end;
    followsClear = after.lines > before.lines;
  }
  return moves;
}
