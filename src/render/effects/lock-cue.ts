import { rests } from '../../engine/board.ts';
import type { Piece } from '../../engine/piece.ts';
import { LOCK_WAIT_MS } from '../../engine/rules.ts';
import type { Game } from '../../engine/types.ts';
import { now } from '../../service/clock.ts';
import type { GameService } from '../../service/game-service.ts';
import { areaOfPiece } from '../area.ts';
import { type Effect, traceAround } from './effect.ts';

/** Pieces rest for much of a fast game. In steps, the cue costs ten paintings instead of one a frame. */
const STEPS = 10;
const STEP_MS = LOCK_WAIT_MS / STEPS;

/** A halo round a resting piece, which tightens and brightens as the lock comes. */
export class LockCue {
  /** A still picture, replaced at each step. */
  halo: Effect | undefined;
  private counting: Game | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly service: GameService,
    private readonly onStep: () => void,
  ) {}

  follow(enabled: boolean): void {
    const { game, speed, stillMs } = this.service;
    if (enabled && game === this.counting) return;
    clearTimeout(this.timer);
    this.counting = this.halo = undefined;
    if (!enabled || !rests(game.board, game.piece)) return;
    if (stillMs === 0) {
      this.counting = game;
      this.countDown(game.piece, now() + (game.deadline - game.time) / speed, STEP_MS / speed);
    } else if (Number.isFinite(stillMs)) {
      // No lock is coming while time is held still, and the service does not say when it runs again.
      this.after(stillMs, () => this.follow(true));
    }
  }

  /** The service says nothing between the landing and the lock, so the cue keeps its own time. */
  private countDown(piece: Piece, lockAt: number, stepMs: number): void {
    const left = Math.max(1, lockAt - now());
    const stepsToCome = Math.ceil(left / stepMs) - 1;
    this.halo = haloRound(piece, Math.max(1, STEPS - stepsToCome) / STEPS);
    if (stepsToCome > 0) this.after(left - stepsToCome * stepMs, () => this.countDown(piece, lockAt, stepMs));
  }

  private after(ms: number, step: () => void): void {
    this.timer = setTimeout(() => {
      step();
      this.onStep();
    }, ms);
  }
}

function haloRound(piece: Piece, progress: number): Effect {
  return {
    durationMs: STEP_MS,
    area: areaOfPiece(piece, 1),
    among({ context }) {
      context.globalAlpha = 0.12 + 0.83 * progress ** 1.5;
      context.fillStyle = '#fff';
      traceAround(context, piece, 0.26 - 0.17 * progress);
      context.fill();
    },
  };
}
