import { MAX_REVIEWED_PIECES } from '../model/review-summary.ts';
import type { Replay } from '../replay/code.ts';
import type { Entry } from '../replay/log.ts';
import { type Lock, locksOfReplay } from '../replay/placements.ts';
import { isSteering } from './tempo.ts';

/** Nobody who is trying leaves this many pieces in a row where they spawn. */
const DROPS_TO_GIVE_UP = 3;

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

export function wasSteered({ commands }: Move): boolean {
  return commands.some(({ command }) => isSteering(command));
}

export function wasTurned({ commands }: Move): boolean {
  return commands.some(({ command }) => command === 'turn' || command === 'turnBack');
}

/** Without the last pieces, which were only dropped or left to fall. A stray press among them is still giving up. */
export function whilePlaying(moves: readonly Move[]): Move[] {
  const untilSteered = (some: readonly Move[]): Move[] => some.slice(0, some.findLastIndex(wasSteered) + 1);
  const played = untilSteered(moves);
  const lead = played.slice(-1 - DROPS_TO_GIVE_UP, -1);
  const endsOnStray = lead.length === DROPS_TO_GIVE_UP && !lead.some(wasSteered);
  return endsOnStray ? untilSteered(played.slice(0, -1)) : played;
}
