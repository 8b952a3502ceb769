import type { Game, GameEvent } from '../engine/types.ts';
import type { Mark, Target } from '../model/target.ts';

export type Phase = 'playing' | 'paused' | 'ended' | 'watching';

/**
 * `record`: the score has just passed an earlier record.
 * `targetPassed`: the score has just passed the target's final one. If that is the record, it follows `record`.
 * `playerPassed`: it has just passed a lower score on its round's table. Of several at once, this is the highest.
 * `turnRefused`: the player asked for a turn that does not fit.
 * `finished`: the player's own game has ended, and is saved. A replay has only the engine's `ended`.
 * `replaced`: the game on screen jumped (restart, undo, another tab, a replay's start, seek or end), so anything
 * that was animating the old one should stop.
 */
export type ServiceEvent =
  | GameEvent
  | { readonly type: 'record' | 'targetPassed' | 'turnRefused' | 'finished' | 'replaced' }
  | { readonly type: 'playerPassed'; readonly name: string };

export const REPLACED = { type: 'replaced' } as const;

export function passingEvents(target: Target, before: number, after: number): ServiceEvent[] {
  const isPassed = ({ score }: Mark): boolean => before <= score && after > score;
  if (isPassed(target)) return [{ type: 'targetPassed' }];
  const name = target.marks?.find((mark) => mark.name && isPassed(mark))?.name;
  return name ? [{ type: 'playerPassed', name }] : [];
}

/** A replay's current state, shown in place of the player's own game. */
export interface Playback {
  readonly game: Game;
  readonly running: boolean;
  readonly speed: number;
  /** The next piece is waiting after a clear. */
  readonly settling: boolean;
}
