import type { Match } from '../model/match.ts';
import { DISCARDED, MATCH } from '../storage/match.ts';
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
  follow({ id, game }: Match): void {
    const stored = this.store.read(DISCARDED);
    this.discarded = stored?.match;
    this.since = stored?.since ?? 0;
    if (stored?.replacedBy === id) return;

    // A reload on the result deals a new game, and the finished one's offer passes to it.
    const last = this.store.read(MATCH);
    const isFresh = game.time === 0 && id !== stored?.match.id;
    const inherits = isFresh && last?.game.over && last.id === stored?.replacedBy;
    this.discarded = inherits ? this.offerDuring(last) : undefined;
    this.since = 0;
  }

  /** The game that an undo would bring back in place of the one in hand, even if that one has ended. */
  offerDuring({ game }: Match): Match | undefined {
    return game.time - this.since >= UNDO_MS ? undefined : this.discarded;
  }

  /** An offer that has been taken must not be made again, when its game may have gone on or ended. */
  withdraw(): void {
    this.store.tryWrite(DISCARDED, undefined);
  }

  discard(old: Match, successor: Match): void {
    // Restarting twice in a row must not push a long game out of reach.
    // An earlier offer passes neither to a game from the shelf nor over one: either way that game could be lost.
    const offered = successor.game.pieces > 0 || this.since > 0 ? undefined : this.offerDuring(old);
    const match = !old.game.over && old.game.score > (offered?.game.score ?? 0) ? old : offered;
    this.store.tryWrite(DISCARDED, match && { match, replacedBy: successor.id, since: successor.game.time });
  }
}
