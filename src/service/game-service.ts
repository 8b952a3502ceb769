import { advance, apply } from '../engine/game.ts';
import type { Command, Game, GameEvent, Step } from '../engine/types.ts';
import { append } from '../replay/log.ts';
import type { Match } from '../storage/match.ts';
import { Clock, now } from './clock.ts';
import { Emitter } from './observable.ts';
import type { Preferences } from './preferences.ts';
import type { Saves } from './saves.ts';

export type Phase = 'playing' | 'paused' | 'ended' | 'watching';

/**
 * `record`: the score has just passed an earlier record.
 * `finished`: the player's own game has ended, and is saved. A replay has only the engine's `ended`.
 * `replaced`: the game on screen jumped (restart, undo, another tab, a replay's start, seek or end), so anything
 * that was animating the old one should stop.
 * `changed`: closes every batch of events, and comes alone when only the phase or a record changed.
 */
export type ServiceEvent = GameEvent | { readonly type: 'record' | 'finished' | 'replaced' | 'changed' };

/** A replay's present moment, shown in place of the player's own game. */
export interface Exhibit {
  readonly game: Game;
  readonly running: boolean;
  readonly speed: number;
}

/** Lets the thumbs get back after a pause. Only once a piece, or pausing would slow the game down. */
const RESUME_STILL_MS = 800;
/** Counted in the new game's time, so the offer needs no timer and waits through a pause. */
const UNDO_MS = 6000;

export const REPLACED = { type: 'replaced' } as const;

/** Runs the engine against the real clock. Everything else reads from here and listens to its events. */
export class GameService extends Emitter<ServiceEvent> {
  private own: Match;
  private paused: boolean;
  private exhibit: Exhibit | undefined;
  /** The game that `own` replaced. Read once for each game, because `canUndo` is asked on every event. */
  private discarded: Match | undefined;
  private lastStillPiece = -1;
  private readonly clock = new Clock(() => this.catchUp());

  constructor(
    private readonly saves: Saves,
    private readonly preferences: Preferences,
  ) {
    super();
    saves.refreshRecords();
    const saved = saves.takeNewer();
    this.own = saved && !saved.game.over ? saved : saves.newMatch(preferences.value.pace);
    this.paused = this.own === saved;
    this.discarded = saves.discardedFor(this.own);
    this.clock.start(0);
    this.publish();
  }

  /** The player's own game, whatever is on screen. */
  get match(): Match {
    return this.own;
  }

  /** The game on screen. */
  get game(): Game {
    return (this.exhibit ?? this.own).game;
  }

  get phase(): Phase {
    if (this.exhibit) return 'watching';
    if (this.own.game.over) return 'ended';
    return this.paused ? 'paused' : 'playing';
  }

  /** Whether time is passing on screen, in a game or in a replay. */
  get running(): boolean {
    return this.exhibit?.running ?? this.phase === 'playing';
  }

  /** Game milliseconds to each real one. */
  get speed(): number {
    return this.exhibit?.speed ?? 1;
  }

  get record(): number {
    return this.saves.records[this.game.pace];
  }

  get canUndo(): boolean {
    return !!this.undoable;
  }

  private get undoable(): Match | undefined {
    const { over, time } = this.own.game;
    return this.exhibit || over || time >= UNDO_MS ? undefined : this.discarded;
  }

  /** Brings the game up to a real moment. */
  catchUp(moment = now()): void {
    if (this.phase !== 'playing') return;
    const { game } = this.own;
    this.commit(advance(game, this.clock.read(moment, game.deadline)));
  }

  /** `moment` lets an auto-repeat count from when it was due, not from when its timer happened to fire. */
  command(command: Command, moment = now()): void {
    this.catchUp(moment);
    if (this.phase !== 'playing') return;
    const { game, log } = this.own;
    this.clock.hurry(game.time);
    const step = apply(game, command);
    if (step) this.commit(step, { ...this.own, log: append(log, { time: game.time, command }) });
    else this.clock.sleepUntil(game.deadline);
  }

  pause(): void {
    this.catchUp();
    if (this.phase !== 'playing' || this.followOtherTab()) return;
    this.paused = true;
    // A game that nobody has seen move, as in a tab opened in the background, is not worth coming back to.
    const { game, log } = this.own;
    if (game.piece.row > 0 || game.pieces > 0 || log?.count) this.saves.save(this.own);
    this.publish();
  }

  resume(): void {
    this.followOtherTab();
    if (this.phase !== 'paused') return;
    const { time, pieces } = this.own.game;
    this.clock.start(time, pieces === this.lastStillPiece ? 0 : RESUME_STILL_MS);
    this.lastStillPiece = pieces;
    this.paused = false;
    // Saving tells any other tab that the game is now played here.
    this.saves.save(this.own);
    this.publish();
  }

  restart(): void {
    if (this.exhibit) return;
    this.catchUp();
    this.followOtherTab();
    // Restarting twice in a row must not push a long game out of reach.
    const offered = this.undoable;
    const { over, score } = this.own.game;
    const match = this.saves.newMatch(this.preferences.value.pace);
    this.saves.discard(!over && score > (offered?.game.score ?? 0) ? this.own : offered, match);
    this.saves.save(match);
    this.clock.start(0);
    this.replace(match, { paused: false });
  }

  undoRestart(): void {
    this.followOtherTab();
    const match = this.undoable;
    if (!match) return;
    this.saves.save(match);
    this.replace(match, { paused: true });
  }

  /** Takes in what another tab, or an import, has stored. */
  refresh(): void {
    this.saves.refreshRecords();
    if (!this.followOtherTab()) this.publish();
  }

  /** Lends the screen to a replay, or takes it back. The player's own game waits, paused. */
  show(exhibit: Exhibit | undefined, events: readonly ServiceEvent[]): void {
    this.pause();
    this.exhibit = exhibit;
    this.publish(events);
  }

  /** All tabs show one game: whichever saved last has it, and the others follow, paused. */
  private followOtherTab(): boolean {
    const newer = this.saves.takeNewer(this.own);
    if (newer) this.replace(newer, { paused: true });
    return !!newer;
  }

  private replace(match: Match, { paused }: { paused: boolean }): void {
    this.own = match;
    this.paused = paused;
    this.discarded = this.saves.discardedFor(match);
    this.lastStillPiece = -1;
    this.publish([REPLACED]);
  }

  private commit({ game, events }: Step, match = this.own): void {
    const before = match.game;
    const locked = game.pieces > before.pieces;
    if (locked && this.followOtherTab()) return;

    const { recordToBeat } = match;
    const isRecord = game.score > this.saves.records[game.pace];
    this.own = { ...match, game };
    if (locked) this.saves.save(this.own);
    else if (isRecord) this.saves.raiseRecord(game);

    const news: ServiceEvent[] = [...events];
    if (isRecord && recordToBeat > 0 && before.score <= recordToBeat) news.push({ type: 'record' });
    if (game.over) news.push({ type: 'finished' });
    this.publish(news);
  }

  private publish(events: readonly ServiceEvent[] = []): void {
    if (this.phase === 'playing') this.clock.sleepUntil(this.own.game.deadline);
    else this.clock.stop();
    for (const event of events) this.emit(event);
    this.emit({ type: 'changed' });
  }
}
