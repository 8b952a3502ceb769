import type { Kind } from '../../engine/piece.ts';
import { noise } from '../math.ts';
import { COLORS, shade, type Theme } from '../theme.ts';

const TEXELS = 16;
const LAST = TEXELS - 1;

/** How much lighter (above 0) or darker a texel is than the piece's colour. */
type Texture = (x: number, y: number) => number;

const ice: Texture = (x, y) => ([7, 8, 11, 21].includes(x + y) ? 0.38 : 0);
const tiles: Texture = (x, y) => (x === 7 || y === 7 ? -0.24 : x === 8 || y === 8 ? 0.24 : 0);
const planks: Texture = (x, y) => (y % 5 === 0 ? -0.24 : (noise(x >> 2, y) - 0.4) * 0.26);
const leaves: Texture = (x, y) => (Math.floor(noise(x >> 1, (y >> 1) + 40) * 3) - 1) * 0.17;
const crystal: Texture = (x, y) => (Math.abs(x - 7.5) + Math.abs(y - 7.5) > 6 ? -0.18 : x + y < LAST ? 0.3 : 0.04);
const bricks: Texture = (x, y) => (y % 4 === 3 || (x + (y & 4)) % 8 === 3 ? -0.26 : y % 4 === 0 ? 0.16 : 0);
const gold: Texture = (x, y) => {
  if (Math.min(x, y, LAST - x, LAST - y) !== 3) return 0;
  return x + y < LAST ? -0.2 : 0.5;
};

/** A material for each piece, so that they differ in more than colour. */
const TEXTURES: Readonly<Record<Kind, Texture>> = {
  I: ice,
  J: tiles,
  L: planks,
  O: gold,
  S: leaves,
  T: crystal,
  Z: bricks,
};

function lightAt(kind: Kind, x: number, y: number): number {
  const grain = (noise(x, y) - 0.75) * 0.14;
  if (x === LAST || y === LAST) return grain - 0.55;
  if (x === 0 || y === 0) return grain + 0.42;
  return grain + TEXTURES[kind](x, y);
}

/** Texel edges fall on whole pixels, so nothing blurs at any size. */
function paintTexels(context: CanvasRenderingContext2D, size: number, colorAt: (x: number, y: number) => string): void {
  const edge = (texel: number): number => Math.round((texel * size) / TEXELS);
  for (let y = 0; y < TEXELS; y++) {
    for (let x = 0; x < TEXELS; x++) {
      context.fillStyle = colorAt(x, y);
      context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    }
  }
}

export const VOXEL: Theme = {
  name: 'voxel',
  // The scenery shows through, since on a phone the board covers most of it.
  background: '#090c14d1',
  grid: '#ffffff0f',
  cornerRadius: 0,

  paintBlock(context, kind, size) {
    paintTexels(context, size, (x, y) => shade(COLORS[kind], lightAt(kind, x, y)));
  },

  paintGhost(context, kind, size) {
    const line = Math.max(2, Math.round(size / TEXELS));
    const gap = line >> 1;
    const inside = [gap + line, gap + line, size - 2 * (gap + line), size - 2 * (gap + line)] as const;
    context.fillStyle = COLORS[kind];
    context.fillRect(gap, gap, size - 2 * gap, size - 2 * gap);
    context.clearRect(...inside);
    context.fillStyle = `${COLORS[kind]}29`;
    context.fillRect(...inside);
  },
};
