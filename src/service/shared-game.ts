import type { Match } from '../model/match.ts';
import { MATCH } from '../storage/match.ts';
import type { Store } from '../storage/store.ts';

/** The one saved game that all tabs show. Whichever tab saved last has it. */
export class SharedGame {
  private lastSeen: Match | undefined;

  constructor(private readonly store: Store) {}

  /** The stored game, if this tab has not seen it yet: at the start, or after another tab played. */
  takeNewer(own?: Match): Match | undefined {
    const stored = this.store.read(MATCH);
    if (stored === this.lastSeen) return undefined;
    this.lastSeen = stored;
    // When this tab's saves have failed, another may have picked up an earlier moment of the same game.
    return own && stored?.id === own.id && stored.game.pieces < own.game.pieces ? undefined : stored;
  }

  /** Call `takeNewer` first, in the same task, or this could overwrite another tab's progress. */
  save(match: Match): void {
    this.lastSeen = match;
    if (this.store.write(MATCH, match) || !match.game.over) return;
    // An earlier moment of a finished game must not come back, to be finished twice. Removing needs no room.
    this.store.write(MATCH, undefined);
    this.store.write(MATCH, match);
  }
}
