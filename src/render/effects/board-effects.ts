import type { ReadonlySignal, Signal } from '@preact/signals-core';
import { rests } from '../../engine/board.ts';
import { LOCK_WAIT_MS } from '../../engine/rules.ts';
import type { Game } from '../../engine/types.ts';
import { now } from '../../service/clock.ts';
import type { EventBatch } from '../../service/event-batch.ts';
import type { GameService } from '../../service/game-service.ts';
import type { Decoration } from '../board-painter.ts';
import { breakRows, LANDS_AT_MS, settle } from './clear.ts';
import { decorationOf, type Frame } from './decoration.ts';
import type { Effect } from './effect.ts';
import { impact, lockCue, ripple, trail, wobble } from './piece.ts';

/** Clears that come faster than this do not light up, which keeps to three flashes a second (WCAG 2.3.1). */
const FLASH_INTERVAL_MS = 340;

type Name = 'trail' | 'impact' | 'ripple' | 'breakRows' | 'settle' | 'lockCue' | 'wobble';

interface Playing {
  readonly effect: Effect;
  /** In real time. It may be in the future. */
  start: number;
}

/**
 * Turns the game's events into effects, and publishes a decoration in each animation frame while any plays. It only
 * listens, so it cannot delay or change a game.
 */
export class BoardEffects {
  /** An effect replaces the last one of its name. */
  private readonly playing = new Map<Name, Playing>();
  private lastGame: Game | undefined;
  private lastFlash = Number.NEGATIVE_INFINITY;
  private frameRequest = 0;

  constructor(
    private readonly service: GameService,
    private readonly reducedMotion: ReadonlySignal<boolean>,
    private readonly decoration: Signal<Decoration | undefined>,
  ) {}

  start(): void {
    this.service.subscribe((batch) => this.handleEvents(batch));
    this.reducedMotion.subscribe(() => {
      this.playing.clear();
      this.handleEvents({});
    });
  }

  private handleEvents(batch: EventBatch): void {
    const { running, game, isSettling } = this.service;
    // The last piece of a game still gets its drop.
    const isLive = running || game.over;
    if (!isLive || batch.replaced) this.playing.clear();
    if (batch.locked || batch.turned) this.playing.delete('wobble');
    if (batch.turnRefused) this.play('wobble', wobble(this.reducedMotion.value));
    if (isLive && !this.reducedMotion.value) {
      this.handleLock(batch);
      if (!isSettling) this.finishSettling();
      this.updateLockCue();
    }
    this.publishFrame();
  }

  private handleLock({ locked, hardDropped, cleared }: EventBatch): void {
    if (!locked) return;
    const { board } = this.service.game;
    const { piece } = locked;
    const distance = hardDropped ? hardDropped.to.row - hardDropped.from.row : 0;
    // These belong to the stack that the lock has just changed.
    this.finishSettling();
    this.playing.delete('impact');
    this.playing.delete('ripple');

    if (distance > 0) this.play('trail', trail(piece, distance));
    if (cleared) {
      const flashes = now() - this.lastFlash >= FLASH_INTERVAL_MS;
      if (flashes) this.lastFlash = now();
      this.play('breakRows', breakRows(cleared.rows, piece, flashes));
      this.play('settle', settle(cleared.rows, board));
    } else {
      this.play('ripple', ripple(piece));
      if (hardDropped) this.play('impact', impact(piece, distance, board));
    }
  }

  /** Puts the stack in place at once, and skips to where the cleared rows are only debris. */
  private finishSettling(): void {
    const breaking = this.playing.get('breakRows');
    if (!this.playing.delete('settle') || !breaking) return;
    breaking.start = Math.min(breaking.start, now() - LANDS_AT_MS / this.service.speed);
  }

  /** The cue is timed to end with the lock, so it waits while time stands still. */
  private updateLockCue(): void {
    const { game, speed, waitMs } = this.service;
    const last = game === this.lastGame ? this.playing.get('lockCue') : undefined;
    this.lastGame = game;
    this.playing.delete('lockCue');
    if (game.over || !rests(game.board, game.piece)) return;
    const start = now() + waitMs + (game.deadline - game.time - LOCK_WAIT_MS) / speed;
    // If the game has not changed, its `time` is stale and gives too late a start.
    this.play('lockCue', lockCue(game.piece), Math.min(start, last?.start ?? start));
  }

  private play(name: Name, effect: Effect, start = now()): void {
    this.playing.set(name, { effect, start });
  }

  private publishFrame(): void {
    const frames: Frame[] = [];
    for (const [name, { effect, start }] of this.playing) {
      const age = (now() - start) * this.service.speed;
      if (age >= effect.durationMs) this.playing.delete(name);
      else if (age >= 0) frames.push({ effect, age });
    }
    this.decoration.value = frames.length > 0 ? decorationOf(frames) : undefined;
    cancelAnimationFrame(this.frameRequest);
    if (this.playing.size > 0) this.frameRequest = requestAnimationFrame(() => this.publishFrame());
  }
}
