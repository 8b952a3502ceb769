import type { Action } from '../model/bindings.ts';
import { soundSwitched } from '../model/settings.ts';
import { Emitter, type Unsubscribe, watch } from '../service/emitter.ts';
import type { GameService } from '../service/game-service.ts';
import type { Preferences } from '../service/preferences.ts';
import { Repeater } from './repeater.ts';

const SOFT_DROP_DELAY_MS = 120;
const SOFT_DROP_INTERVAL_MS = 40;

type Move = 'left' | 'right';

/**
 * Turns presses and releases from every device into commands, and auto-repeats held ones. A `source` names one
 * finger, key or button. Subscribers hear every press.
 */
export class Controls extends Emitter<Action> {
  /** The held directions, in the order of pressing. They are tracked outside play too. */
  private readonly moves = new Map<string, Move>();
  private readonly softDrops = new Set<string>();
  private readonly moveRepeater = new Repeater();
  private readonly dropRepeater = new Repeater();
  private borrower: ((action: Action) => boolean) | undefined;

  constructor(
    private readonly service: GameService,
    private readonly preferences: Preferences,
  ) {
    super();
    watch(
      () => service.phase,
      () => this.restartRepeats(),
    );
    service.subscribe(({ replaced, locked }) => {
      if (replaced) this.restartRepeats();
      // A held move carries over to the next piece; a soft drop needs a fresh press.
      if (locked) this.releaseSoftDrops();
    });
  }

  /** Whether commands have a piece to steer. */
  get isSteering(): boolean {
    return this.service.phase === 'playing' || !!this.borrower;
  }

  /** Sends every action but mute to `act` instead of the game, until the function that it returns is called. */
  borrow(act: (action: Action) => boolean): Unsubscribe {
    this.borrower = act;
    return () => {
      this.borrower = undefined;
      this.restartRepeats();
    };
  }

  press(source: string, action: Action): void {
    this.release(source);
    this.service.catchUp();
    this.holdDirection(source, action);
    if (action === 'softDrop' && this.isSteering) this.holdSoftDrop(source);
    this.tap(action);
  }

  /** Notes a held ← or → without pressing it, so that one held in a menu slides the piece when play resumes. */
  holdDirection(source: string, action: Action | undefined): void {
    if (action !== 'left' && action !== 'right') return;
    this.moves.set(source, action);
    this.repeatMove();
  }

  /** A press that is released at once. Returns whether it did something to the piece. */
  tap(action: Action): boolean {
    const { service, preferences } = this;
    this.emit(action);
    if (action === 'mute') preferences.change(soundSwitched(preferences.value));
    else if (this.borrower) return this.borrower(action);
    else if (action === 'pause') service[service.phase === 'playing' ? 'pause' : 'resume']();
    else if (action === 'restart') service.restart();
    else return service.command(action);
    return false;
  }

  release(source: string): void {
    const before = this.newestMove();
    this.moves.delete(source);
    if (this.newestMove() !== before) this.repeatMove();
    if (this.softDrops.delete(source) && this.softDrops.size === 0) this.releaseSoftDrops();
  }

  /** For when play stops, resumes or changes game. */
  private restartRepeats(): void {
    this.repeatMove();
    this.releaseSoftDrops();
  }

  private holdSoftDrop(source: string): void {
    this.softDrops.add(source);
    this.dropRepeater.start(SOFT_DROP_DELAY_MS, SOFT_DROP_INTERVAL_MS, (at) => {
      // Catching up may lock the piece, which ends the hold.
      this.service.catchUp(at);
      if (this.softDrops.size > 0) this.repeat('softDrop', at);
    });
  }

  private repeat(command: Move | 'softDrop', at: number): void {
    if (this.borrower) this.borrower(command);
    else this.service.repeat(command, at);
  }

  private newestMove(): Move | undefined {
    return [...this.moves.values()].at(-1);
  }

  private repeatMove(): void {
    const move = this.isSteering ? this.newestMove() : undefined;
    const { repeatDelay, repeatInterval } = this.preferences.value;
    if (move) this.moveRepeater.start(repeatDelay, repeatInterval, (at) => this.repeat(move, at));
    else this.moveRepeater.stop();
  }

  private releaseSoftDrops(): void {
    this.softDrops.clear();
    this.dropRepeater.stop();
  }
}
