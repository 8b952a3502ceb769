import type { SavedGame } from '../model/saved-game.ts';
import { RESTARTED, SAVED_GAME } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';

/** Counted in the new game's time, so the offer needs no timer and lasts through a pause. */
const UNDO_MS = 6000;

/** Keeps the game that a restart replaced, for the first seconds of the next. */
export class Undo {
  /** Cached, because views ask for the offer on every event. */
  private restarted: SavedGame | undefined;
  private since = 0;

  constructor(private readonly store: Store) {}

  /** Reads the offer that belongs to a game. Call it whenever another game becomes current. */
  load({ id }: SavedGame): void {
    const stored = this.store.read(RESTARTED);
    this.restarted = stored?.replacedBy === id ? stored.match : undefined;
    this.since = stored?.since ?? 0;
  }

  /** Launching after a result deals a new game, which takes over the finished one's offer. */
  loadAtLaunch(current: SavedGame): void {
    const saved = this.store.read(SAVED_GAME) ?? current;
    this.load(saved);
    if (saved.id === current.id) return;
    this.restarted = this.offerDuring(saved);
    this.since = 0;
  }

  /** The game that an undo would bring back in place of the current one, even if that one has ended. */
  offerDuring({ game }: SavedGame): SavedGame | undefined {
    return game.time - this.since < UNDO_MS ? this.restarted : undefined;
  }

  /** Offers `old` during `next`. A better game that is still on offer stays, so that pressing R twice loses nothing. */
  offer(old: SavedGame, next: SavedGame): void {
    const earlier = this.offerDuring(old);
    const match = !old.game.over && old.game.score > (earlier?.game.score ?? 0) ? old : earlier;
    this.store.tryWrite(RESTARTED, match && { match, replacedBy: next.id });
  }

  /** A game that has been brought back must not be offered again, since it may go on or end. */
  withdraw({ id }: SavedGame): void {
    if (this.store.read(RESTARTED)?.match.id === id) this.store.tryWrite(RESTARTED, undefined);
  }
}
