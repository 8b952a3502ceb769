import { canWait, type Deal, newSavedGame, retryOf, type SavedGame } from '../model/saved-game.ts';
import { FINISHED, SAVED_GAME, WAITING } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';
import { migrateMatch } from './missing-scores.ts';
import type { Preferences } from './preferences.ts';
import type { Results } from './results.ts';
import { Undo } from './undo.ts';

/** From this many waiting games on, the player is asked before an action of theirs adds one. */
export const MAX_WAITING = 20;

/**
 * The current game, the waiting ones and the one just restarted, all stored and shared by every tab. The rule is that
 * only the player ends a game: a started game that is replaced by anything but a restart waits.
 *
 * Call `followOtherTab` before anything that saves, in the same task, or another tab's progress could be overwritten.
 */
export class OpenGames {
  current: SavedGame;
  /** Newest first. Cached, because views ask on every event. */
  waiting: readonly SavedGame[] = [];
  /** A game that would have replaced the current one, but is held back until the player makes room in the list. */
  heldBack: SavedGame | undefined;

  private readonly undo: Undo;
  /** The stored game as this tab last read or wrote it. */
  private lastSeen: SavedGame | undefined;
  /** Whether storage refused the last save, so that no other tab knows of it. */
  private isUnsaved = false;

  /** Loads the saved game, or else deals one. A finished game is loaded only if its result `wasOnScreen`. */
  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    private readonly results: Results,
    wasOnScreen?: (id: string) => boolean,
  ) {
    const saved = this.readAtLaunch();
    this.lastSeen = saved;
    this.current = saved && (!saved.game.over || wasOnScreen?.(saved.id)) ? migrateMatch(store, saved) : this.deal();
    this.undo = new Undo(store);
    this.undo.loadAtLaunch(this.current);
    this.readWaiting();
  }

  /** Whether the current game is the one in storage. One dealt at launch is not, until it is first saved. */
  get isSaved(): boolean {
    return this.lastSeen?.id === this.current.id;
  }

  get undoable(): SavedGame | undefined {
    return this.undo.offerDuring(this.current);
  }

  /** Saves the current game. If it is over, this is where it is recorded. */
  save(): void {
    const { store, results } = this;
    const match = { ...this.current, savedAt: Date.now() };
    if (match.game.over) results.record(match);
    else results.raiseRecord(match);

    this.lastSeen = match;
    const isWritten = store.tryWrite(SAVED_GAME, match);
    // Only now, so that a page killed in the middle of a switch has the game twice rather than not at all.
    this.removeWaiting(match.id);
    // An earlier state of a finished game must not come back, to be finished twice. Removing needs no room.
    if (!isWritten && match.game.over) store.write(SAVED_GAME, undefined);
    this.isUnsaved = !isWritten && !store.write(SAVED_GAME, match);
  }

  /** Whichever tab saved last has the game. Returns whether this tab switched to another's. */
  followOtherTab(): boolean {
    const stored = this.store.read(SAVED_GAME);
    if (stored === this.lastSeen) return false;
    const { current, isUnsaved } = this;
    const isSameGame = stored?.id === current.id;
    this.lastSeen = stored;
    // When this tab's saves have failed, another may have loaded an earlier state of the same game.
    if (!stored || (isSameGame && stored.game.pieces < current.game.pieces)) return false;

    // The other tab has decided what becomes of this tab's game, unless it never knew of it.
    const known = [stored, ...this.results.history.games, ...(this.store.read(WAITING) ?? [])];
    if (isUnsaved && !known.some(({ id }) => id === current.id)) this.putAside();
    this.isUnsaved = false;
    this.setCurrent(stored);
    return true;
  }

  start(deal?: Partial<Deal>): void {
    const next = this.deal(deal);
    // A restart can still be undone after the game that followed it was lost at once.
    if (this.current.game.over && !next.round) this.undo.offer(this.current, next);
    this.displaceWith(next);
  }

  restart(): void {
    const next = this.deal(retryOf(this.current));
    this.undo.offer(this.current, next);
    this.endAndReplaceWith(next);
  }

  undoRestart(): void {
    const restarted = this.undoable;
    // A recovery may have brought a later state of the same game.
    if (restarted) this.displaceWith(this.waiting.find(({ id }) => id === restarted.id) ?? restarted);
  }

  switchTo(id: string): void {
    const match = this.waiting.find((each) => each.id === id);
    if (match) this.displaceWith(match);
  }

  leaveRound(): void {
    if (this.current.round) this.displaceWith(this.waiting.find(({ round }) => !round) ?? this.deal());
  }

  /** Throws away a waiting game or, to make room, the current one. A game that was held back then goes ahead. */
  discard(id: string): void {
    const next = this.heldBack;
    if (id !== this.current.id) {
      this.removeWaiting(id);
      if (!next) return;
      this.putAside();
      this.replaceWith(next);
    } else if (next) this.endAndReplaceWith(next);
  }

  /** Gives the current game a record that an import or a recovery has brought, so that passing it is celebrated. */
  followRecord(): void {
    const match = this.withRecord(this.current);
    if (match.recordToBeat === this.current.recordToBeat) return;
    this.current = match.round ? match : { ...match, rival: this.results.rivalAt(match.game.pace) };
    if (this.isSaved) this.save();
  }

  readWaiting(): void {
    this.waiting = this.storedWaitingBut(this.current.id).filter(canWait).reverse();
  }

  /** A page that was killed just as its game ended has recorded the end, but has not saved it. */
  private readAtLaunch(): SavedGame | undefined {
    const saved = this.store.read(SAVED_GAME);
    const finished = saved && !saved.game.over && this.store.read(FINISHED, saved.id);
    if (!finished) return saved;
    this.store.write(SAVED_GAME, finished);
    return finished;
  }

  private deal({ seed, pace = this.preferences.value.pace, rival }: Partial<Deal> = {}): SavedGame {
    return newSavedGame({ seed, pace, rival: rival ?? this.results.rivalAt(pace) }, this.results.records[pace]);
  }

  private withRecord(match: SavedGame): SavedGame {
    const record = this.results.records[match.game.pace];
    return !match.game.over && record > match.game.score ? { ...match, recordToBeat: record } : match;
  }

  /** Every replacement but a restart comes through here. */
  private displaceWith(next: SavedGame): void {
    const addsOne = canWait(this.current) && !this.waiting.includes(next);
    if (addsOne && this.waiting.length >= MAX_WAITING) {
      this.heldBack = next;
      return;
    }
    this.putAside();
    this.replaceWith(next);
  }

  private endAndReplaceWith(next: SavedGame): void {
    const { id } = this.current;
    this.replaceWith(next);
    this.removeWaiting(id);
  }

  private replaceWith(next: SavedGame): void {
    // Another game may have raised the record while this one was away.
    this.setCurrent(this.withRecord(next));
    this.save();
    this.undo.withdraw(next);
  }

  private setCurrent(match: SavedGame): void {
    this.current = migrateMatch(this.store, match);
    this.heldBack = undefined;
    this.undo.load(match);
    this.readWaiting();
  }

  private putAside(): void {
    const { store, current } = this;
    if (!canWait(current)) return;
    const games = [...this.storedWaitingBut(current.id), { ...current, savedAt: Date.now() }];
    if (store.tryWrite(WAITING, games)) return;
    // Storage is full. The game's other copy, which is about to be replaced, gives up its room.
    if (this.isSaved) store.tryWrite(SAVED_GAME, undefined);
    store.write(WAITING, games);
  }

  private removeWaiting(id: string): void {
    if (!this.store.read(WAITING)?.some((match) => match.id === id)) return;
    this.store.write(WAITING, this.storedWaitingBut(id));
    this.readWaiting();
  }

  private storedWaitingBut(id: string): SavedGame[] {
    return (this.store.read(WAITING) ?? []).filter((match) => match.id !== id);
  }
}
