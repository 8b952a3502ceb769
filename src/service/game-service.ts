import { batch, computed, signal } from '@preact/signals-core';
import { advance, apply } from '../engine/game.ts';
import type { Command, Game, Step } from '../engine/types.ts';
import * as transitions from '../model/open-games.ts';
import { type Deal, isStarted, newSavedGame, type SavedGame, withState } from '../model/saved-game.ts';
import type { Target } from '../model/target.ts';
import { append } from '../replay/log.ts';
import type { Store } from '../storage/store.ts';
import { Clock, now, UNTIL_INPUT_MS } from './clock.ts';
import { Emitter } from './emitter.ts';
import { batchOf, type EventBatch } from './event-batch.ts';
import { type Phase, type Playback, passingEvents, REPLACED, type ServiceEvent } from './events.ts';
import { GameStore } from './game-store.ts';
import type { Preferences } from './preferences.ts';
import { Recorder } from './recorder.ts';

/**
 * Runs the current game against the clock. Its getters are signals, and each change is also published once, as a batch
 * of events. `GameStore` owns the open games, and `Recorder` writes what outlives them.
 */
export class GameService extends Emitter<EventBatch> {
  /** What the current game is played against. The second script fills it, from the record's game or the round's table. */
  readonly target = signal<Target | undefined>(undefined);

  private readonly recorder: Recorder;
  private readonly games: GameStore;
  private readonly clock = new Clock(() => this.change(() => this.passTime()));
  private readonly paused = signal(false);
  private readonly playback = signal<Playback | undefined>(undefined);
  private unpublished: ServiceEvent[] = [];
  private published: Game | undefined;

  /** These change far less often than the game, and so do those who read them. */
  private readonly derived = {
    phase: computed((): Phase => {
      if (this.playback.value) return 'watching';
      if (this.current.game.over) return 'ended';
      return this.paused.value ? 'paused' : 'playing';
    }),
    running: computed(() => this.playback.value?.running ?? this.phase === 'playing'),
    speed: computed(() => this.playback.value?.speed ?? 1),
    awaitsFirstMove: computed(() => {
      const { current } = this;
      return this.phase === 'playing' && !!current.round && current.game.time === 0 && !isStarted(current);
    }),
    record: computed(() => Math.max(this.recorder.records[this.game.pace], this.playback.value ? 0 : this.game.score)),
    undoable: computed(() => (this.playback.value ? undefined : transitions.undoableIn(this.games.value))),
    waiting: computed(() => this.games.value.waiting),
    needsRoom: computed(() => !!this.games.value.heldBack),
  };

  /** Loads the saved game, paused, or else starts one. A finished game stays only if its result `wasOnScreen`. */
  constructor(
    store: Store,
    private readonly preferences: Preferences,
    wasOnScreen: (id: string) => boolean = () => false,
  ) {
    super();
    this.recorder = new Recorder(store);
    const onReplaced = (): void => this.noteReplaced({ paused: true });
    this.games = new GameStore(store, this.recorder, { deal: () => this.deal(), wasOnScreen, onReplaced });
    this.paused.value = this.games.isSaved;
    this.change(() => this.clock.start(0));
  }

  /** The player's current game, whatever is on screen. */
  get current(): SavedGame {
    return this.games.value.current;
  }

  /** The game on screen. */
  get game(): Game {
    return (this.playback.value ?? this.current).game;
  }

  get phase(): Phase {
    return this.derived.phase.value;
  }

  /** Whether a game or a replay is under way on screen. */
  get running(): boolean {
    return this.derived.running.value;
  }

  /** Game milliseconds to each real one. */
  get speed(): number {
    return this.derived.speed.value;
  }

  /** In a round, the first piece waits for the first input. */
  get awaitsFirstMove(): boolean {
    return this.derived.awaitsFirstMove.value;
  }

  /** How much longer, in real milliseconds, the clock waits: after a resume or a clear, or while it `awaitsFirstMove`. */
  get waitMs(): number {
    return this.phase === 'playing' ? this.clock.waitMs(this.current.game.time) : 0;
  }

  /** Whether the next piece is waiting for the stack to settle after a clear. */
  get isSettling(): boolean {
    return this.playback.value?.settling ?? (this.phase === 'playing' && this.clock.isSettling);
  }

  get record(): number {
    return this.derived.record.value;
  }

  /** The game that `undoRestart` would bring back. */
  get undoable(): SavedGame | undefined {
    return this.derived.undoable.value;
  }

  /** The started games that something other than a restart replaced, newest first. */
  get waiting(): readonly SavedGame[] {
    return this.derived.waiting.value;
  }

  /** Whether an action is held back because too many games wait. `discard` lets it go ahead, and `cancel` drops it. */
  get needsRoom(): boolean {
    return this.derived.needsRoom.value;
  }

  /** Brings the game up to a real time, and publishes only if something happened on the way. */
  catchUp(at = now()): void {
    this.change(() => this.passTime(at), { isQuiet: true });
  }

  /** Returns whether the command had an effect. It ends any wait. */
  command(command: Command, at = now()): boolean {
    if (this.phase !== 'playing') return false;
    return this.change(() => {
      this.passTime(at);
      return this.phase === 'playing' && this.applyCommand(command, at);
    });
  }

  /** A held key's command, counted from when it was due and not from when its timer fired. It waits out a clear. */
  repeat(command: Command, at: number): void {
    this.catchUp(at);
    if (!this.isSettling) this.command(command, at);
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.change(() => {
      this.passTime();
      if (this.phase !== 'playing') return;
      this.paused.value = true;
      // A tab opened in the background must not replace the saved game with an untouched one.
      if (isStarted(this.current) && this.save(this.current)) this.recorder.record(this.current);
    });
  }

  /** A pause that the player did not ask for, so the wait after it does not count as the piece's one. */
  interrupt(): void {
    if (this.phase === 'playing') this.clock.forgetResume();
    this.pause();
  }

  resume(): void {
    this.change(() => {
      // Saving tells any other tab that the game is now played here.
      this.games.update((games) =>
        games.current.game.over || this.playback.value ? games : { ...games, heldBack: undefined },
      );
      if (this.phase !== 'paused') return;
      this.paused.value = false;
      if (this.awaitsFirstMove) this.clock.start(0, UNTIL_INPUT_MS);
      else this.clock.resume(this.current.game);
    });
  }

  /** Starts a game: by default with fresh pieces, at the setting's pace. The current one waits. */
  start(deal?: Partial<Deal>): void {
    this.changeGame((games) => transitions.start(games, this.deal(deal)));
  }

  /** What R and "Reiniciar" do: another attempt in a round, and otherwise a fresh game. */
  restart(): void {
    const { id, round } = this.current;
    // If another tab has switched games, the player has not seen the one that this would end.
    this.changeGame((games) => (games.current.id === id ? transitions.restart(games, this.deal(round)) : games));
  }

  /** Brings back the restarted game, paused. */
  undoRestart(): void {
    this.changeGame(transitions.undoRestart);
  }

  /** Brings back a waiting game, paused. The current one waits. */
  switchTo(id: string): void {
    this.changeGame((games) => {
      const next = games.waiting.find((each) => each.id === id);
      return next ? transitions.switchTo(games, next) : games;
    });
  }

  /** Goes back to the newest waiting game that belongs to no round, or else starts one. */
  leaveRound(): void {
    this.changeGame((games) =>
      games.current.round
        ? transitions.switchTo(games, games.waiting.find(({ round }) => !round) ?? this.deal())
        : games,
    );
  }

  /** Throws away a waiting game or, when an action `needsRoom`, the current one. */
  discard(id: string): void {
    this.changeGame((games) => transitions.discard(games, id));
  }

  /** Drops the action that `needsRoom`. */
  cancel(): void {
    this.changeGame((games) => ({ ...games, heldBack: undefined }));
  }

  /** Reads what another tab, the database or an import has stored. */
  reload(): void {
    this.preferences.reload();
    this.change(() => this.games.update(), { isQuiet: true });
  }

  /** Shows a replay or, with none, the current game again. That game stays paused. */
  show(playback: Playback | undefined, events: readonly ServiceEvent[]): void {
    this.pause();
    this.change(() => {
      this.playback.value = playback;
      this.unpublished.push(...events);
    });
  }

  private deal({ seed, pace = this.preferences.value.pace }: Partial<Deal> = {}): SavedGame {
    return newSavedGame({ seed, pace }, this.recorder.records[pace]);
  }

  /** Applies a transition that may replace the current game. A new game starts at once, and one that comes back is paused. */
  private changeGame(transition: (games: transitions.OpenGames) => transitions.OpenGames): void {
    if (this.playback.value) return;
    this.change(() => {
      this.passTime();
      let id = '';
      this.games.update((games) => {
        id = games.current.id;
        return transition(games);
      });
      if (this.current.id !== id) {
        this.noteReplaced({ paused: isStarted(this.current) });
        this.clock.start(0, this.awaitsFirstMove ? UNTIL_INPUT_MS : 0);
      } else if (this.needsRoom) this.paused.value = true;
    });
  }

  private noteReplaced({ paused }: { paused: boolean }): void {
    this.paused.value = paused;
    this.clock.forgetResume();
    this.unpublished.push(REPLACED);
  }

  /** Saves a state of the current game. Returns false if another tab has saved since, whose game is then the current one. */
  private save(next: SavedGame): boolean {
    const { game } = this.current;
    this.games.update((games) => (games.current.game === game ? { ...games, current: next } : games));
    return this.current.game === next.game;
  }

  /** One deadline at a time, because a clear stops the clock. */
  private passTime(at = now()): void {
    while (this.phase === 'playing') {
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

  /** Saves at the first move and at each lock, and records a game that has ended. */
  private commit({ game, events }: Step, log = this.current.log): void {
    const { current, unpublished } = this;
    const { game: before, recordToBeat } = current;
    const next = withState(current, game, log);
    const hasLocked = game.pieces > before.pieces;
    if (!hasLocked && isStarted(next) === isStarted(current)) this.games.play(next);
    else if (!this.save(next)) return;

    if (hasLocked) this.clock.noteLock(game, game.lines > before.lines);
    if (game.over) this.recorder.record(this.current);
    unpublished.push(...events);
    if (recordToBeat > 0 && before.score <= recordToBeat && game.score > this.current.recordToBeat) {
      unpublished.push({ type: 'record' });
    }
    if (this.target.value) unpublished.push(...passingEvents(this.target.value, before.score, game.score));
    if (game.over) unpublished.push({ type: 'finished' });
  }

  /** Makes one change, which signals and subscribers hear of once. A quiet one is published only if it had events. */
  private change<T>(action: () => T, { isQuiet = false } = {}): T {
    return batch(() => {
      const result = action();
      if (isQuiet && this.unpublished.length === 0) return result;
      if (this.phase === 'playing') this.clock.sleepUntil(this.current.game.deadline);
      else this.clock.stop();
      const events = batchOf(this.unpublished.splice(0), this.published ?? this.game, this.game);
      this.published = this.game;
      this.emit(events);
      return result;
    });
  }
}
