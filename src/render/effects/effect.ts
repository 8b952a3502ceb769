/**
 * A short animation. Its picture depends only on how far along it is, so it plays alike at any frame rate and needs
 * no updating. It may leave the context's alpha and fill as it likes.
 */
export interface Effect {
  readonly durationMs: number;
  /** `progress` runs from 0 up to 1; `cell` is a cell's size in pixels. */
  paint(context: CanvasRenderingContext2D, progress: number, cell: number): void;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}
