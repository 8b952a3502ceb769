import type { Board } from '../../engine/board.ts';
import { now } from '../../service/clock.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Value } from '../../service/observable.ts';
import { type Area, around } from '../area.ts';
import type { Decoration } from '../board-painter.ts';
import { breakRows, HOLD_MS, settle } from './clear.ts';
import { impact, trail } from './drop.ts';
import type { Effect } from './effect.ts';
import { type Frame, paintLayers } from './layers.ts';
import { LockCue } from './lock-cue.ts';

/** Nearly every piece ends in a hard drop, so its effects are painted in every other frame, at half the cost. */
const STEP_MS = 33;

interface Playing {
  readonly effect: Effect;
  readonly start: number;
}

function framesOf(playing: readonly Playing[]): Frame[] {
  const time = now();
  const frames = playing.map(({ effect, start }) => ({ effect, age: time - start }));
  return frames.filter(({ effect, age }) => age < effect.durationMs);
}

function dropEffects({ hardDropped, cleared }: EventBatch, board: Board): Effect[] {
  if (!hardDropped || cleared) return [];
  const { from, to } = hardDropped;
  return [trail(to, to.row - from.row), impact(to, to.row - from.row, board)];
}

function clearEffects({ locked, cleared }: EventBatch, board: Board): Effect[] {
  return locked && cleared ? [breakRows(cleared.rows, locked.piece), settle(cleared.rows, board)] : [];
}

function decorationOf(moving: readonly Playing[], still: readonly Frame[]): Decoration {
  const frames = (): Frame[] => [...framesOf(moving), ...still];
  return {
    get animating(): boolean {
      return framesOf(moving).length > 0;
    },
    get area(): Area | undefined {
      const areas = frames().map(({ effect }) => effect.area);
      return areas[0] && areas.reduce(around);
    },
    paint: (stage, board, within) => paintLayers(stage, board, within, frames()),
  };
}

/** Turns the game's events into the board's decoration. It only listens, so it cannot delay or change a game. */
export class BoardEffects {
  private clears: readonly Playing[] = [];
  private drops: readonly Playing[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly lockCue: LockCue;

  constructor(
    private readonly service: GameService,
    private readonly reducedMotion: Value<boolean>,
    private readonly decoration: Value<Decoration | undefined>,
  ) {
    this.lockCue = new LockCue(service, () => this.publish());
  }

  start(): void {
    this.service.subscribe((batch) => this.follow(batch));
    this.reducedMotion.subscribe(() => this.follow({}));
    this.follow({});
  }

  private follow(batch: EventBatch): void {
    const enabled = this.service.running && !this.reducedMotion.value;
    const { halo } = this.lockCue;
    this.lockCue.follow(enabled);
    if (!enabled || batch.replaced) this.clears = this.drops = [];
    else if (batch.locked) this.begin(batch);
    // A replay may report every frame, and each new decoration costs a painting.
    else if (halo === this.lockCue.halo) return;
    this.publish();
  }

  private begin(batch: EventBatch): void {
    const { board } = this.service.game;
    const started = (effect: Effect): Playing => ({ effect, start: now() });
    // A bend is of the stack that it began on, which the lock has just changed.
    const goesOn = (playing: Playing): boolean => !playing.effect.bend && framesOf([playing]).length > 0;
    this.clears = [...this.clears.filter(goesOn), ...clearEffects(batch, board).map(started)];
    this.drops = dropEffects(batch, board).map(started);
  }

  private publish(): void {
    const { halo } = this.lockCue;
    const clearing = framesOf(this.clears);
    const holdLeft = HOLD_MS - (clearing.at(-1)?.age ?? HOLD_MS);
    const [moving, stepped] = holdLeft > 0 ? [[], clearing] : [this.clears, framesOf(this.drops)];
    clearTimeout(this.timer);
    if (stepped.length > 0) this.timer = setTimeout(() => this.publish(), holdLeft > 0 ? holdLeft : STEP_MS);
    const still = halo ? [...stepped, { effect: halo, age: 0 }] : stepped;
    this.decoration.set(still.length + clearing.length > 0 ? decorationOf(moving, still) : undefined);
  }
}
