import type { Kind } from '../engine/piece.ts';
import { contextOf, newCanvas, spritesOf } from './canvas.ts';
import { paintLayer } from './scenery/layers.ts';
import { MEADOW } from './scenery/meadow.ts';
import type { ThemeName } from './theme.ts';
import { THEMES } from './themes/catalog.ts';

const SAMPLE = ['I.TTT', 'I..T.', 'I..OO', 'I..OO'];
const SAMPLE_COLUMNS = 5;

/** Paints a few blocks in a theme, on a canvas of ratio 5:4. */
export function paintThemeSample(canvas: HTMLCanvasElement, name: ThemeName): void {
  const { width, height } = canvas;
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = false;
  context.fillStyle = THEMES[name].background;
  context.fillRect(0, 0, width, height);
  if (name === 'voxel') paintMeadow(context);

  const size = Math.max(1, Math.floor(width / SAMPLE_COLUMNS));
  const sprites = spritesOf(THEMES[name].paintBlock, size);
  const left = (width - SAMPLE_COLUMNS * size) >> 1;
  const top = height - SAMPLE.length * size;
  SAMPLE.forEach((blocks, row) => {
    [...blocks].forEach((kind, column) => {
      if (kind !== '.') context.drawImage(sprites(kind as Kind), left + column * size, top + row * size);
    });
  });
}

function paintMeadow(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const picture = newCanvas(1);
  for (const layer of ['far', 'near'] as const) {
    paintLayer(picture, MEADOW, layer);
    context.drawImage(picture, 40, 0, 175, 140, 0, 0, width, height);
  }
  // Dimmed, as the board dims it.
  context.fillStyle = '#090c1459';
  context.fillRect(0, 0, width, height);
}
