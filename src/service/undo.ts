import type { Match } from '../model/match.ts';
import { DISCARDED } from '../storage/match.ts';
import type { Store } from '../storage/store.ts';

/** Counted in the new game's time, so the offer needs no timer and waits through a pause. */
const UNDO_MS = 6000;

/** Keeps the game that a restart replaced, for a little while. */
export class Undo {
  /** Read once for each game, because the offer is asked for on every event. */
  private discarded: Match | undefined;
  private since = 0;

  constructor(private readonly store: Store) {}

  /** Call whenever another game comes into hand. */
  follow({ id }: Match): void {
    const stored = this.store.read(DISCARDED);
    this.discarded = stored?.replacedBy === id ? stored.match : undefined;
    this.since = stored?.since ?? 0;
  }

  /** The game that an undo would bring back in place of the one in hand. */
  offerDuring({ game }: Match): Match | undefined {
    return game.over || game.time - this.since >= UNDO_MS ? undefined : this.discarded;
  }

  discard(old: Match, successor: Match): void {
    // Restarting twice in a row must not push a long game out of reach.
    // An earlier offer does not pass to a game from the shelf, which undoing it would lose.
    const offered = successor.game.pieces > 0 ? undefined : this.offerDuring(old);
    const match = !old.game.over && old.game.score > (offered?.game.score ?? 0) ? old : offered;
    this.store.tryWrite(DISCARDED, match && { match, replacedBy: successor.id, since: successor.game.time });
  }
}
