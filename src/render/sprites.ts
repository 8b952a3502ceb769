import type { Kind } from '../engine/piece.ts';
import { contextOf, newCanvas } from './canvas.ts';
import type { BlockPainter } from './theme.ts';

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
