import type { Match } from '../model/match.ts';
import { MATCH, SHELF } from '../storage/match.ts';
import type { Store } from '../storage/store.ts';

/** The player's own games that challenges have put aside. */
export class Shelf {
  /** Kept at hand, because screens ask for it on every event. */
  newest: Match | undefined;

  constructor(private readonly store: Store) {}

  /** Call whenever another game comes into hand, or another tab has stored something. */
  follow({ id }: Match): void {
    this.newest = this.without(id).at(-1);
  }

  /** Takes only an own game that is under way and has a locked piece. Says whether it did. */
  put(match: Match): boolean {
    if (match.rival?.challenger || match.game.over || match.game.pieces === 0) return false;
    const games = [...this.without(match.id), match];
    // When storage is full, the game's other copy, which is about to be replaced, gives up its room.
    if (!this.store.tryWrite(SHELF, games)) {
      this.store.tryWrite(MATCH, undefined);
      this.store.write(SHELF, games);
    }
    return true;
  }

  remove({ id }: Match): void {
    this.store.write(SHELF, this.without(id));
  }

  private without(id: string): Match[] {
    return (this.store.read(SHELF) ?? []).filter((match) => match.id !== id);
  }
}
