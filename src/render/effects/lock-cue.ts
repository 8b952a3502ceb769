import { rests } from '../../engine/board.ts';
import { cellsOf, type Piece } from '../../engine/piece.ts';
import { LOCK_WAIT_MS } from '../../engine/rules.ts';
import type { Game } from '../../engine/types.ts';
import { now } from '../../service/clock.ts';

/** Pieces rest for much of a fast game. In steps, the cue costs ten paintings instead of one a frame. */
const STEPS = 10;
const STEP_MS = LOCK_WAIT_MS / STEPS;

/** A halo round a resting piece, which tightens and brightens as the lock comes. */
export class LockCue {
  /** From 1 to `STEPS` while a piece rests; otherwise 0. */
  step = 0;
  private game: Game | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onStep: () => void) {}

  /** Takes a game as it is at this moment, or nothing, to stop. */
  follow(game: Game | undefined, speed: number): void {
    if (game === this.game) return;
    this.game = game;
    clearTimeout(this.timer);
    if (game && rests(game.board, game.piece))
      this.countDownTo(now() + (game.deadline - game.time) / speed, STEP_MS / speed);
    else this.step = 0;
  }

  paint(context: CanvasRenderingContext2D, cell: number): void {
    if (this.game && this.step > 0) paintHalo(context, cell, this.game.piece, this.step / STEPS);
  }

  /** The service says nothing between the landing and the lock, so the cue keeps its own time. */
  private countDownTo(lockAt: number, stepMs: number): void {
    const left = Math.max(1, lockAt - now());
    const stepsToCome = Math.ceil(left / stepMs) - 1;
    this.step = Math.max(1, STEPS - stepsToCome);
    if (stepsToCome === 0) return;
    const next = (): void => {
      this.countDownTo(lockAt, stepMs);
      this.onStep();
    };
    this.timer = setTimeout(next, left - stepsToCome * stepMs);
  }
}

function paintHalo(context: CanvasRenderingContext2D, cell: number, piece: Piece, progress: number): void {
  const reach = cell * (0.26 - 0.17 * progress);
  const side = cell + 2 * reach;
  context.beginPath();
  for (const { row, column } of cellsOf(piece)) {
    context.roundRect(column * cell - reach, row * cell - reach, side, side, reach + cell * 0.14);
  }
  context.globalAlpha = 0.12 + 0.83 * progress ** 1.5;
  context.fillStyle = '#fff';
  context.fill();
}
