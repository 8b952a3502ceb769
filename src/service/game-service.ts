import { advance, apply } from '../engine/game.ts';
import type { Command, Game, Step } from '../engine/types.ts';
import { type Deal, hasBegun, type Match, movedOn, newMatch, retryOf } from '../model/match.ts';
import { append } from '../replay/log.ts';
import type { Store } from '../storage/store.ts';
import { Clock, now, UNTIL_INPUT_MS } from './clock.ts';
import { batchOf, type EventBatch } from './event-batch.ts';
import { type Phase, type Playback, REPLACED, type ServiceEvent } from './events.ts';
import { Emitter } from './observable.ts';
import type { Preferences } from './preferences.ts';
import { Results } from './results.ts';
import { SharedGame } from './shared-game.ts';
import { Shelf } from './shelf.ts';
import { Undo } from './undo.ts';

/**
 * Holds the game in hand, and has its parts keep time, tabs, results, shelf and undo in step with it. Everything else
 * reads from here and subscribes: each change is published once, as one batch of events.
 */
export class GameService extends Emitter<EventBatch> {
  private readonly clock = new Clock(() => this.wake());
  private readonly shared: SharedGame;
  private readonly results: Results;
  private readonly shelf: Shelf;
  private readonly undo: Undo;

  private own: Match;
  private paused: boolean;
  private playback: Playback | undefined;
  private news: ServiceEvent[] = [];
  private published: Game | undefined;

  /** Takes up the saved game, paused, or else starts one. A finished game stays only if its result `wasOnScreen`. */
  constructor(
    store: Store,
    private readonly preferences: Preferences,
    wasOnScreen?: (id: string) => boolean,
  ) {
    super();
    this.shared = new SharedGame(store);
    this.results = new Results(store);
    this.shelf = new Shelf(store);
    this.undo = new Undo(store);
    const saved = this.shared.takeNewer();
    this.own = saved && (!saved.game.over || wasOnScreen?.(saved.id)) ? saved : this.deal();
    this.paused = this.own === saved;
    this.shelf.follow(this.own);
    this.undo.follow(this.own);
    this.clock.start(0);
    this.publish();
  }

  /** The player's own game, whatever is on screen. */
  get match(): Match {
    return this.own;
  }

  /** The game on screen. */
  get game(): Game {
    return (this.playback ?? this.own).game;
  }

  get phase(): Phase {
    if (this.playback) return 'watching';
    if (this.own.game.over) return 'ended';
    return this.paused ? 'paused' : 'playing';
  }

  /** Whether a game or a replay is under way on screen. */
  get running(): boolean {
    return this.playback?.running ?? this.phase === 'playing';
  }

  /** Game milliseconds to each real one. */
  get speed(): number {
    return this.playback?.speed ?? 1;
  }

  /** Whether a challenge's first piece is waiting for the first input. */
  get awaitsFirstMove(): boolean {
    return this.phase === 'playing' && !!this.own.rival?.challenger && !hasBegun(this.own);
  }

  /** How much longer, in real milliseconds, time is held still: after a resume or, for days, while it `awaitsFirstMove`. */
  get stillMs(): number {
    return this.phase === 'playing' ? this.clock.stillMs(this.own.game.time) : 0;
  }

  get record(): number {
    return this.results.records[this.game.pace];
  }

  /** The game that `undoRestart` would bring back. */
  get undoable(): Match | undefined {
    return this.playback ? undefined : this.undo.offerDuring(this.own);
  }

  /** The game that `returnToOwnGame` would bring back. */
  get shelved(): Match | undefined {
    return this.shelf.newest;
  }

  /** Brings the game up to a real time, and publishes only if something happened on the way. */
  catchUp(at = now()): void {
    this.passTime(at);
    if (this.news.length > 0) this.publish();
  }

  /**
   * Says whether the command had an effect. `at` lets an auto-repeat count from when it was due, not from when its
   * timer happened to fire.
   */
  command(command: Command, at = now()): boolean {
    if (this.phase !== 'playing') return false;
    this.passTime(at);
    const hadEffect = this.phase === 'playing' && this.obey(command);
    this.publish();
    return hadEffect;
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.passTime();
    if (this.phase === 'playing' && !this.followOtherTab()) {
      this.paused = true;
      if (hasBegun(this.own)) this.save();
      this.results.note(this.own);
    }
    this.publish();
  }

  resume(): void {
    this.followOtherTab();
    if (this.phase === 'paused') {
      this.paused = false;
      if (this.awaitsFirstMove) this.clock.start(0, UNTIL_INPUT_MS);
      else this.clock.resume(this.own.game);
      // Saving tells any other tab that the game is now played here.
      this.save();
    }
    this.publish();
  }

  /**
   * Starts a game, by default with fresh pieces, at the setting's pace, against the record. The one that it replaces
   * can be undone or, if it is the player's own and this is a challenge, waits on the shelf.
   */
  start(deal?: Partial<Deal>): void {
    if (this.playback) return;
    this.passTime();
    this.followOtherTab();
    this.results.note(this.own);
    const match = this.deal(deal);
    if (!this.shelveFor(match)) this.undo.discard(this.own, match);
    this.replace(match, { paused: false });
    this.clock.start(0, this.awaitsFirstMove ? UNTIL_INPUT_MS : 0);
    this.save();
    this.publish();
  }

  /** What R and "Reiniciar" do: another attempt at a challenge, and otherwise a fresh game. */
  restart(): void {
    this.start(retryOf(this.own));
  }

  /** Brings back the newest shelved game, paused; an own game in hand takes its place. With none, it leaves a challenge. */
  returnToOwnGame(): void {
    if (this.playback) return;
    this.pause();
    this.refresh();
    const match = this.shelved;
    const inChallenge = this.own.rival?.challenger;
    if (match) {
      this.shelf.remove(match);
      if (inChallenge) this.undo.discard(this.own, match);
      else this.shelf.put(this.own);
      this.takeUp(match);
    } else if (inChallenge) this.start();
  }

  undoRestart(): void {
    this.followOtherTab();
    const match = this.undoable;
    if (match) {
      this.results.note(this.own);
      this.undo.withdraw();
      this.shelveFor(match);
      this.takeUp(match);
    } else this.publish();
  }

  /** Gives the game in hand what it could not know when it began. */
  amend(changes: Partial<Pick<Match, 'scores' | 'rival' | 'recordToBeat'>>): void {
    this.own = { ...this.own, ...changes };
    this.publish();
  }

  /** Takes in what another tab, or an import, has stored. */
  refresh(): void {
    this.results.refresh();
    this.followOtherTab();
    this.shelf.follow(this.own);
    this.publish();
  }

  /** Lends the screen to a replay, or takes it back. The player's own game waits, paused. */
  show(playback: Playback | undefined, events: readonly ServiceEvent[]): void {
    this.pause();
    this.playback = playback;
    this.news.push(...events);
    this.publish();
  }

  private deal({ seed, pace = this.preferences.value.pace, rival }: Partial<Deal> = {}): Match {
    return newMatch({ seed, pace, rival: rival ?? this.results.rivalAt(pace) }, this.results.records[pace]);
  }

  private shelveFor({ rival }: Match): boolean {
    return !!rival?.challenger && this.shelf.put(this.own);
  }

  private takeUp(match: Match): void {
    // Another game may have raised the record while this one was away.
    const record = this.results.records[match.game.pace];
    this.replace(record > match.game.score ? { ...match, recordToBeat: record } : match, { paused: true });
    this.save();
    this.publish();
  }

  private wake(): void {
    this.passTime();
    this.publish();
  }

  private passTime(at = now()): void {
    const { game } = this.own;
    if (this.phase === 'playing') this.commit(advance(game, this.clock.read(at, game.deadline)));
  }

  private obey(command: Command): boolean {
    const { game, log } = this.own;
    this.clock.hurry(game.time);
    const step = apply(game, command);
    if (step) this.commit(step, { ...this.own, log: append(log, { time: game.time, command }) });
    return !!step;
  }

  /** A tab that finds a newer game in storage takes it up, paused. */
  private followOtherTab(): boolean {
    const newer = this.shared.takeNewer(this.own);
    if (newer) this.replace(newer, { paused: true });
    return !!newer;
  }

  private replace(match: Match, { paused }: { paused: boolean }): void {
    this.own = match;
    this.paused = paused;
    this.shelf.follow(match);
    this.undo.follow(match);
    this.clock.forgetResume();
    this.news.push(REPLACED);
  }

  private commit({ game, events }: Step, match = this.own): void {
    const { game: before, recordToBeat, rival } = match;
    const locked = game.pieces > before.pieces;
    if (locked && this.followOtherTab()) return;

    const isRecord = game.score > this.results.records[game.pace];
    this.own = movedOn(match, game);
    if (locked) this.save();
    else if (isRecord) this.results.keep(this.own);

    this.news.push(...events);
    if (isRecord && recordToBeat > 0 && before.score <= recordToBeat) this.news.push({ type: 'record' });
    if (rival && before.score <= rival.score && game.score > rival.score) this.news.push({ type: 'rivalPassed' });
    if (game.over) this.news.push({ type: 'finished' });
  }

  private save(): void {
    const match = { ...this.own, savedAt: Date.now() };
    this.results.keep(match);
    this.shared.save(match);
  }

  private publish(): void {
    if (this.phase === 'playing') this.clock.sleepUntil(this.own.game.deadline);
    else this.clock.stop();
    const batch = batchOf(this.news.splice(0), this.published ?? this.game, this.game);
    this.published = this.game;
    this.emit(batch);
  }
}
