import type { Action } from '../model/bindings.ts';
import { soundSwitched } from '../model/settings.ts';
import type { GameService } from '../service/game-service.ts';
import { Emitter, observe, type Unsubscribe } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';
import { Repeater } from './repeater.ts';
import { ResultGuard } from './result-guard.ts';

const SOFT_DROP_DELAY_MS = 120;
const SOFT_DROP_INTERVAL_MS = 40;

type Move = 'left' | 'right';

/**
 * Where all devices meet. They report presses and releases, each from a source that names one finger, key or button;
 * this turns them into commands and owns auto-repeat. Subscribers hear every press.
 */
export class Controls extends Emitter<Action> {
  readonly guard: ResultGuard;
  /** In the order of pressing. */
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
    this.guard = new ResultGuard(service);
    observe(
      service,
      () => service.phase,
      () => this.releaseAll(),
    );
    service.subscribe(({ replaced, locked }) => {
      if (replaced) this.releaseAll();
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
      this.releaseAll();
    };
  }

  press(source: string, action: Action): void {
    this.release(source);
    this.service.catchUp();
    if (this.isSteering) this.hold(source, action);
    this.tap(action);
  }

  /** A press that is released at once. Says whether it did something to the piece. */
  tap(action: Action): boolean {
    const { service, preferences, guard } = this;
    guard.notePress();
    this.emit(action);
    if (action === 'mute') preferences.change(soundSwitched(preferences.value));
    else if (this.borrower) return this.borrower(action);
    else if (action === 'pause') service[service.phase === 'playing' ? 'pause' : 'resume']();
    else if (action !== 'restart') return service.command(action);
    else if (!guard.value) service.restart();
    return false;
  }

  release(source: string): void {
    const before = this.newestMove();
    this.moves.delete(source);
    if (this.newestMove() !== before) this.repeatMove();
    if (this.softDrops.delete(source) && this.softDrops.size === 0) this.releaseSoftDrops();
  }

  releaseAll(): void {
    this.moves.clear();
    this.moveRepeater.stop();
    this.releaseSoftDrops();
  }

  private hold(source: string, action: Action): void {
    if (action === 'left' || action === 'right') {
      this.moves.set(source, action);
      this.repeatMove();
    } else if (action === 'softDrop') {
      this.softDrops.add(source);
      this.dropRepeater.start(SOFT_DROP_DELAY_MS, SOFT_DROP_INTERVAL_MS, (at) => {
        // Catching up may lock the piece, which ends the hold.
        this.service.catchUp(at);
        if (this.softDrops.size > 0) this.repeat('softDrop', at);
      });
    }
  }

  private repeat(command: Move | 'softDrop', at: number): void {
    if (this.borrower) this.borrower(command);
    else this.service.repeat(command, at);
  }

  private newestMove(): Move | undefined {
    return [...this.moves.values()].at(-1);
  }

  private repeatMove(): void {
    const move = this.newestMove();
    const { repeatDelay, repeatInterval } = this.preferences.value;
    if (move) this.moveRepeater.start(repeatDelay, repeatInterval, (at) => this.repeat(move, at));
    else this.moveRepeater.stop();
  }

  private releaseSoftDrops(): void {
    this.softDrops.clear();
    this.dropRepeater.stop();
  }
}
