import type { Kind } from '../engine/piece.ts';
import type { BlockPainter } from './theme.ts';

/** Past this, more pixels cost memory and battery and cannot be seen. */
const MAX_PIXEL_RATIO = 3;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function newCanvas(width: number, height = width): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export type Sprites = (kind: Kind) => HTMLCanvasElement;

/** Paints each kind of block once, when first needed; after that a block costs one `drawImage`. */
export function spritesOf(paint: BlockPainter, size: number): Sprites {
  const cache: Partial<Record<Kind, HTMLCanvasElement>> = {};
  return (kind) => {
    let sprite = cache[kind];
    if (!sprite) {
      sprite = newCanvas(size);
      paint(contextOf(sprite), kind, size);
      cache[kind] = sprite;
    }
    return sprite;
  };
}

/**
 * Keeps a canvas's bitmap at the screen's resolution. `repaint` runs whenever the bitmap, and any cached picture, may have
 * been lost. CSS alone must size the canvas, or a new bitmap would resize it again. Returns a function that stops.
 */
export function keepSharp(canvas: HTMLCanvasElement, repaint: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  let box = new DOMRectReadOnly();

  function resize(): void {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const { width, height } = box;
    if (width < 1 || height < 1 || signal.aborted) return;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    repaint();
  }

  function awaitNewRatio(): void {
    const onChange = (): void => {
      resize();
      awaitNewRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true, signal });
  }

  const observer = new ResizeObserver(([entry]) => {
    box = entry?.contentRect ?? box;
    resize();
  });
  observer.observe(canvas);
  awaitNewRatio();
  canvas.addEventListener('contextrestored', resize, { signal });
  // Safari drops a hidden page's bitmaps without saying so.
  document.addEventListener('visibilitychange', () => document.hidden || resize(), { signal });

  return () => {
    observer.disconnect();
    listening.abort();
  };
}
