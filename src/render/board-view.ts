import { BoardPainter, type Scene } from './board-painter.ts';
import type { Theme } from './theme.ts';

/** Decides when the board is painted: on a change, and on each frame only while something animates. */
export class BoardView {
  private painter: BoardPainter | undefined;
  private waiting = false;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: () => Scene,
  ) {}

  /** Starts afresh, for a new size or theme. */
  reset(theme: Theme): void {
    this.painter = new BoardPainter(this.canvas, theme);
    this.paint();
  }

  /**
   * Merges the changes of one task into one painting. A microtask, not a frame callback: a gamepad is polled inside
   * a frame, and a callback asked for there would come a whole frame late.
   */
  update(): void {
    if (this.waiting) return;
    this.waiting = true;
    queueMicrotask(() => this.paint(true));
  }

  private paint(isAheadOfFrame = false): void {
    this.waiting = false;
    cancelAnimationFrame(this.frame);
    if (this.painter?.paint(this.scene())) this.paintInFrames(isAheadOfFrame ? 2 : 1);
  }

  /** What is painted ahead of a frame shows in it, so that frame need not paint again. */
  private paintInFrames(count: number): void {
    this.frame = requestAnimationFrame(() => (count > 1 ? this.paintInFrames(count - 1) : this.paint()));
  }
}
