import type { Pace } from '../engine/rules.ts';
import { isPlayed } from '../model/is-played.ts';
import { MATCH } from '../storage/match.ts';
import type { Store } from '../storage/store.ts';
import type { GameService } from './game-service.ts';
import { rivalAt } from './rivals.ts';

/** The game in hand takes on a record that an import or a recovery has brought, so that passing it is a moment. */
export function followRecord(store: Store, service: GameService): void {
  const { match, record } = service;
  const { game, recordToBeat } = match;
  if (service.phase === 'watching' || game.over || record <= Math.max(recordToBeat, game.score)) return;
  const changes = {
    recordToBeat: record,
    rival: match.rival?.challenger ? match.rival : rivalAt(store, game.pace, record),
  };
  service.amend(changes);
  // A paused game is not saved again until it goes on, which may be after a reload or in another tab.
  if (service.phase === 'paused' && store.read(MATCH)?.id === match.id) {
    store.write(MATCH, service.match);
    service.refresh();
  }
}

/** A game that nobody has touched gives way to one at the pace that has just been imported. */
export function followPace(service: GameService, pace: Pace): void {
  if (isPlayed(service.match) || service.match.game.pace === pace) return;
  service.start();
  service.pause();
}
