import { BoardView } from '../render/board-view.ts';
import { keepSharp } from '../render/canvas.ts';
import { previewPainter } from '../render/preview.ts';
import { observe, type Unsubscribe, unsubscribeAll } from '../service/observable.ts';
import type { App } from '../ui/app.ts';

/** Keeps the game on screen painted on a canvas. */
export function showBoard(canvas: HTMLCanvasElement, app: App, coarseUntil?: Promise<void>): Unsubscribe {
  const { service, preferences, decoration, theme } = app;
  const view = new BoardView(canvas, () => ({
    game: service.game,
    ghost: preferences.value.ghost,
    decoration: decoration.value,
  }));
  const reset = (): void => view.reset(theme.value);
  return unsubscribeAll(
    keepSharp(canvas, reset, coarseUntil),
    theme.subscribe(reset),
    ...[service, preferences, decoration].map((source) => source.subscribe(() => view.update())),
  );
}

export function showNextPiece(canvas: HTMLCanvasElement, { service, theme }: App): Unsubscribe {
  const next = (): typeof service.game.dealer.next => service.game.dealer.next;
  let paint: ReturnType<typeof previewPainter> | undefined;
  const reset = (): void => {
    // Until its first layout it has no size.
    paint = canvas.width > 0 ? previewPainter(canvas, theme.value) : undefined;
    paint?.(next());
  };
  reset();
  return unsubscribeAll(
    keepSharp(canvas, reset),
    theme.subscribe(reset),
    observe(service, next, (kind) => paint?.(kind)),
  );
}
