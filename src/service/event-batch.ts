import { speedStep } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Scenery, sceneryAt } from '../model/scenery.ts';
import { inDanger } from '../model/stack.ts';
import type { ServiceEvent } from './events.ts';

/** Changes that the player notices, but that the engine does not report because no rule depends on them. */
type Milestone =
  | { readonly type: 'spedUp'; readonly step: number }
  | { readonly type: 'travelled'; readonly scenery: Scenery }
  | { readonly type: 'danger' | 'relief' };

/**
 * The events of one change, by type, so that a listener can let a big event take the place of a small one. It is empty
 * when only the phase or a record changed.
 */
export type EventBatch = { readonly [Each in ServiceEvent | Milestone as Each['type']]?: Each };

function milestonesBetween(before: Game, game: Game): Milestone[] {
  if (game.over) return [];
  const found: Milestone[] = [];
  const [step, scenery] = [speedStep(game), sceneryAt(game.lines)];
  if (step > speedStep(before)) found.push({ type: 'spedUp', step });
  if (scenery !== sceneryAt(before.lines)) found.push({ type: 'travelled', scenery });
  if (game.board !== before.board && inDanger(game.board) !== inDanger(before.board)) {
    found.push({ type: inDanger(game.board) ? 'danger' : 'relief' });
  }
  return found;
}

/** After `replaced` there are no milestones, and of the earlier game's events only `finished` is kept. */
export function batchOf(events: readonly ServiceEvent[], before: Game, game: Game): EventBatch {
  const jump = events.findLastIndex(({ type }) => type === 'replaced');
  const kept = events.filter(({ type }, index) => index >= jump || type === 'finished');
  const milestones = jump < 0 ? milestonesBetween(before, game) : [];
  return Object.fromEntries([...kept, ...milestones].map((each) => [each.type, each]));
}
