import type { FullRow } from '../../engine/board.ts';
import { now } from '../../service/clock.ts';
import type { ServiceEvent } from '../../service/events.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Value } from '../../service/observable.ts';
import type { Decoration } from '../board-painter.ts';
import { burst, flash } from './burst.ts';
import type { Effect } from './effect.ts';
import { LockCue } from './lock-cue.ts';
import { trail } from './trail.ts';

/** Keeps flashes under three in any second (WCAG 2.3.1), however fast the clears come. */
const FLASH_GAP_MS = 500;

interface Playing {
  readonly effect: Effect;
  readonly start: number;
}

function progressOf({ effect, start }: Playing): number {
  return (now() - start) / effect.durationMs;
}

function isUnfinished(playing: Playing): boolean {
  return progressOf(playing) < 1;
}

/** Turns the game's events into the board's decoration. It only listens, so it cannot delay or change a game. */
export class BoardEffects {
  private playing: readonly Playing[] = [];
  private published: readonly unknown[] = [0];
  private lastFlash = Number.NEGATIVE_INFINITY;
  private readonly lockCue = new LockCue(() => this.publish());

  constructor(
    private readonly service: GameService,
    private readonly reducedMotion: Value<boolean>,
    private readonly decoration: Value<Decoration | undefined>,
  ) {}

  start(): void {
    this.service.subscribe((event) => this.hear(event));
    this.reducedMotion.subscribe(() => this.refresh());
    this.refresh();
  }

  private get enabled(): boolean {
    return this.service.running && !this.reducedMotion.value;
  }

  private hear(event: ServiceEvent): void {
    if (event.type === 'changed') this.refresh();
    if (event.type === 'replaced') this.playing = [];
    if (!this.enabled) return;
    if (event.type === 'hardDropped' && event.to.row > event.from.row) this.play(trail(event.from, event.to));
    if (event.type === 'cleared') this.breakRows(event.rows);
  }

  private breakRows(rows: readonly FullRow[]): void {
    if (now() - this.lastFlash >= FLASH_GAP_MS) {
      this.lastFlash = now();
      this.play(flash(rows));
    }
    this.play(burst(rows));
  }

  private play(effect: Effect): void {
    this.playing = [...this.playing, { effect, start: now() }];
  }

  private refresh(): void {
    this.playing = this.enabled ? this.playing.filter(isUnfinished) : [];
    this.lockCue.follow(this.enabled ? this.service.game : undefined, this.service.speed);
    this.publish();
  }

  private publish(): void {
    const { playing, lockCue } = this;
    const look = [lockCue.step, ...playing];
    // A replay may report every frame, and each new decoration costs a painting.
    if (look.length === this.published.length && look.every((part, index) => part === this.published[index])) return;
    this.published = look;
    this.decoration.set({
      get animating(): boolean {
        return playing.some(isUnfinished);
      },
      paint(context, cell) {
        for (const item of playing) {
          const progress = progressOf(item);
          if (progress < 1) item.effect.paint(context, progress, cell);
          context.globalAlpha = 1;
        }
        lockCue.paint(context, cell);
        context.globalAlpha = 1;
      },
    });
  }
}
