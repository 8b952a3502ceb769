import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { advance, apply } from '../engine/game.ts';
import type { Command, Game, Step } from '../engine/types.ts';
import { type Deal, isStarted, type SavedGame, withState } from '../model/saved-game.ts';
import type { Target } from '../model/target.ts';
import { append } from '../replay/log.ts';
import type { Store } from '../storage/store.ts';
import { Clock, now, UNTIL_INPUT_MS } from './clock.ts';
import { Emitter } from './emitter.ts';
import { batchOf, type EventBatch } from './event-batch.ts';
import { type Phase, type Playback, passingEvents, REPLACED, type ServiceEvent } from './events.ts';
import { migrateRecordScores } from './missing-scores.ts';
import { OpenGames } from './open-games.ts';
import type { Preferences } from './preferences.ts';
import { Results } from './results.ts';

/**
 * Runs the current game against the clock. Everything else reads from here and subscribes: each change is published
 * once, as one batch of events. `OpenGames` saves games and decides which is current; `Results` records finished ones.
 */
export class GameService extends Emitter<EventBatch> {
  readonly results: Results;
  private readonly games: OpenGames;
  private readonly clock = new Clock(() => this.wake());

  private readonly changes = signal(0);
  private readonly phaseNow = this.derived(() => this.ownPhase);
  private readonly runningNow = this.derived(() => this.playback?.running ?? this.ownPhase === 'playing');
  private readonly speedNow = this.derived(() => this.playback?.speed ?? 1);
  private readonly awaitsNow = this.derived(() => this.awaits);
  private readonly recordNow = this.derived(() => this.results.records[this.game.pace]);
  private readonly undoableNow = this.derived(() => (this.playback ? undefined : this.games.undoable));
  private readonly waitingNow = this.derived(() => this.games.waiting);
  private readonly needsRoomNow = this.derived(() => !!this.games.heldBack);

  private paused: boolean;
  private playback: Playback | undefined;
  private unpublished: ServiceEvent[] = [];
  private published: Game | undefined;

  /** Loads the saved game, paused, or else starts one. A finished game stays only if its result `wasOnScreen`. */
  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    wasOnScreen?: (id: string) => boolean,
  ) {
    super();
    this.results = new Results(store);
    migrateRecordScores(store, this.results);
    this.games = new OpenGames(store, preferences, this.results, wasOnScreen);
    this.paused = this.games.isSaved;
    this.clock.start(0);
    this.publish();
  }

  /** The player's current game, whatever is on screen. */
  get current(): SavedGame {
    this.changes.value;
    return this.games.current;
  }

  /** The game on screen. */
  get game(): Game {
    const { current } = this;
    return (this.playback ?? current).game;
  }

  get phase(): Phase {
    return this.phaseNow.value;
  }

  private get ownPhase(): Phase {
    if (this.playback) return 'watching';
    if (this.current.game.over) return 'ended';
    return this.paused ? 'paused' : 'playing';
  }

  /** Whether a game or a replay is under way on screen. */
  get running(): boolean {
    return this.runningNow.value;
  }

  /** Game milliseconds to each real one. */
  get speed(): number {
    return this.speedNow.value;
  }

  /** In a round, the first piece waits for the first input. */
  get awaitsFirstMove(): boolean {
    return this.awaitsNow.value;
  }

  private get awaits(): boolean {
    const { current: saved } = this;
    return this.ownPhase === 'playing' && !!saved.round && saved.game.time === 0 && !isStarted(saved);
  }

  /** How much longer, in real milliseconds, time stands still: after a resume or a clear, or while it `awaitsFirstMove`. */
  get waitMs(): number {
    return this.ownPhase === 'playing' ? this.clock.waitMs(this.current.game.time) : 0;
  }

  /** Whether the next piece is waiting for the stack to settle after a clear. */
  get isSettling(): boolean {
    return this.playback?.settling ?? (this.ownPhase === 'playing' && this.clock.isSettling);
  }

  get record(): number {
    return this.recordNow.value;
  }

  /** The game that `undoRestart` would bring back. */
  get undoable(): SavedGame | undefined {
    return this.undoableNow.value;
  }

  /** The started games that something other than a restart replaced, newest first. */
  get waiting(): readonly SavedGame[] {
    return this.waitingNow.value;
  }

  /** Whether an action is held back because too many games wait. `discard` lets it go ahead, and `cancel` drops it. */
  get needsRoom(): boolean {
    return this.needsRoomNow.value;
  }

  /** Brings the game up to a real time, and publishes only if something happened on the way. */
  catchUp(at = now()): void {
    this.passTime(at);
    if (this.unpublished.length > 0) this.publish();
  }

  /** Returns whether the command had an effect. It ends any wait. */
  command(command: Command, at = now()): boolean {
    if (this.ownPhase !== 'playing') return false;
    this.passTime(at);
    const hadEffect = this.ownPhase === 'playing' && this.applyCommand(command, at);
    this.publish();
    return hadEffect;
  }

  /** A held key's command, counted from when it was due and not from when its timer fired. It waits out a clear. */
  repeat(command: Command, at: number): void {
    this.catchUp(at);
    if (!this.isSettling) this.command(command, at);
  }

  pause(): void {
    if (this.ownPhase !== 'playing') return;
    this.passTime();
    if (this.ownPhase === 'playing' && !this.followOtherTab()) {
      this.paused = true;
      // A tab opened in the background must not replace the saved game with an untouched one.
      if (isStarted(this.current)) {
        this.games.save();
        this.results.recordProgress(this.current);
      }
    }
    this.publish();
  }

  resume(): void {
    this.followOtherTab();
    this.games.heldBack = undefined;
    if (this.ownPhase === 'paused') {
      this.paused = false;
      if (this.awaits) this.clock.start(0, UNTIL_INPUT_MS);
      else this.clock.resume(this.current.game);
      // Saving tells any other tab that the game is now played here.
      this.games.save();
    }
    this.publish();
  }

  /** Starts a game: by default with fresh pieces, at the setting's pace, against the record. The current one waits. */
  start(deal?: Partial<Deal>): void {
    this.changeGame(() => this.games.start(deal));
  }

  /** What R and "Reiniciar" do: another attempt in a round, and otherwise a fresh game. */
  restart(): void {
    const { id } = this.current;
    // If another tab has switched games, the player has not seen the one that this would end.
    this.changeGame(() => this.current.id === id && this.games.restart());
  }

  /** Brings back the restarted game, paused. The current one waits. */
  undoRestart(): void {
    this.changeGame(() => this.games.undoRestart());
  }

  /** Brings back a waiting game, paused. The current one waits. */
  switchTo(id: string): void {
    this.changeGame(() => this.games.switchTo(id));
  }

  /** Goes back to the newest waiting game that belongs to no round, or else starts one. */
  leaveRound(): void {
    this.changeGame(() => this.games.leaveRound());
  }

  /** Throws away a waiting game or, when an action `needsRoom`, the current one. */
  discard(id: string): void {
    this.changeGame(() => this.games.discard(id));
  }

  /** Drops the action that `needsRoom`. */
  cancel(): void {
    this.games.heldBack = undefined;
    this.publish();
  }

  /** Changes whom the current game is played against. */
  setRival(rival: Target | undefined): void {
    this.games.current = { ...this.current, rival };
    this.publish();
  }

  /** Reads what another tab has stored. */
  refresh(): void {
    this.results.refresh();
    this.followOtherTab();
    this.games.readWaiting();
    this.publish();
  }

  /** Reads what an import or a recovery has stored, much as a launch would. */
  reloadStorage(): void {
    const { current: saved, paused } = this;
    const { pace } = this.preferences.value;
    this.preferences.refresh();
    this.results.recordPending();
    this.refresh();
    migrateRecordScores(this.store, this.results);

    const isReplaced = this.current !== saved;
    const { game, round } = this.current;
    const hasOldPace = this.preferences.value.pace !== pace && !round && !isStarted(this.current);
    if (game.over ? isReplaced : hasOldPace) this.start();
    else if (!isReplaced) this.games.followRecord();
    if (paused && !game.over) this.pause();
    this.publish();
  }

  /** Shows a replay or, with none, the current game again. That game stays paused. */
  show(playback: Playback | undefined, events: readonly ServiceEvent[]): void {
    this.pause();
    this.playback = playback;
    this.unpublished.push(...events);
    this.publish();
  }

  /** Runs an action that may replace the current game. A new game starts at once, and one that comes back is paused. */
  private changeGame(action: () => void): void {
    if (this.playback) return;
    this.passTime();
    this.followOtherTab();
    this.games.readWaiting();
    const { id, game } = this.current;
    if (!game.over) this.results.recordProgress(this.current);
    action();
    if (this.current.id !== id) {
      this.noteReplaced({ paused: isStarted(this.current) });
      this.clock.start(0, this.awaits ? UNTIL_INPUT_MS : 0);
    } else if (this.games.heldBack) this.pause();
    this.publish();
  }

  /** A tab that finds another's save in storage shows that game, paused. */
  private followOtherTab(): boolean {
    const isReplaced = this.games.followOtherTab();
    if (isReplaced) this.noteReplaced({ paused: true });
    return isReplaced;
  }

  private noteReplaced({ paused }: { paused: boolean }): void {
    this.paused = paused;
    this.clock.forgetResume();
    this.unpublished.push(REPLACED);
  }

  private wake(): void {
    this.passTime();
    this.publish();
  }

  /** One deadline at a time, because a clear stops the clock. */
  private passTime(at = now()): void {
    while (this.ownPhase === 'playing') {
      const { game } = this.current;
      const time = this.clock.read(at, game.deadline);
      this.commit(advance(game, Math.min(time, game.deadline)));
      if (time <= game.deadline) return;
    }
  }

  private applyCommand(command: Command, at: number): boolean {
    if (command === 'hardDrop') {
      if (this.clock.isLateDrop(at)) return false;
      // After a wait, game time may still be inside the engine's guard, which is over in real time.
      this.commit(advance(this.current.game, this.current.game.hardDropFrom));
    }
    const { game, log } = this.current;
    this.clock.hurry(game.time);
    const step = apply(game, command);
    if (step) this.commit(step, append(log, { time: game.time, command }));
    else if (command === 'turn' || command === 'turnBack') this.unpublished.push({ type: 'turnRefused' });
    return !!step;
  }

  /** Saves at the first move and at each lock. Saving a game that is over records it. */
  private commit({ game, events }: Step, log = this.current.log): void {
    const { game: before, recordToBeat, rival } = this.current;
    const next = withState(this.current, game, log);
    const mustSave = game.pieces > before.pieces || isStarted(next) !== isStarted(this.current);
    if (mustSave && this.followOtherTab()) return;

    const isRecord = game.score > this.results.records[game.pace];
    this.games.current = next;
    if (game.pieces > before.pieces) this.clock.noteLock(game, game.lines > before.lines);
    if (mustSave) this.games.save();
    else if (isRecord) this.results.raiseRecord(next);

    const { unpublished } = this;
    unpublished.push(...events);
    if (isRecord && recordToBeat > 0 && before.score <= recordToBeat) unpublished.push({ type: 'record' });
    if (rival) unpublished.push(...passingEvents(rival, before.score, game.score));
    if (game.over) unpublished.push({ type: 'finished' });
  }

  private publish(): void {
    if (this.ownPhase === 'playing') this.clock.sleepUntil(this.current.game.deadline);
    else this.clock.stop();
    const events = batchOf(this.unpublished.splice(0), this.published ?? this.game, this.game);
    this.published = this.game;
    batch(() => {
      this.changes.value = this.changes.peek() + 1;
      this.emit(events);
    });
  }

  private derived<T>(read: () => T): ReadonlySignal<T> {
    return computed(() => {
      this.changes.value;
      return read();
    });
  }
}
