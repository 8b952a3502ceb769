import { speedStep } from '../engine/rules.ts';
import type { Game } from '../engine/types.ts';
import { type Scenery, sceneryAt } from '../model/scenery.ts';
import { inDanger } from '../model/stack.ts';
import type { ServiceEvent } from './events.ts';
import type { GameService } from './game-service.ts';
import type { Unsubscribe } from './observable.ts';

/** What the rules do not report, because it changes nothing in them, but the player feels. */
type Milestone =
  | { readonly type: 'spedUp'; readonly step: number }
  | { readonly type: 'travelled'; readonly scenery: Scenery }
  | { readonly type: 'danger' | 'relief' };

export type Happening = ServiceEvent | Milestone;

/** All that happened at once, by kind. Seeing it whole lets a big thing take the place of a small one. */
export type Moment = { readonly [Each in Happening as Each['type']]?: Each };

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

/** Calls back once for each batch of the service's events. A game that jumps into place has reached no milestone. */
export function onMoment(service: GameService, react: (moment: Moment) => void): Unsubscribe {
  let before = service.game;
  let events: ServiceEvent[] = [];
  return service.subscribe((event) => {
    if (event.type === 'replaced') events = [];
    events.push(event);
    if (event.type !== 'changed') return;
    const milestones = events[0]?.type === 'replaced' ? [] : milestonesBetween(before, service.game);
    const moment = Object.fromEntries([...events, ...milestones].map((each) => [each.type, each]));
    before = service.game;
    events = [];
    react(moment);
  });
}
