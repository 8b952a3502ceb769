import { contextOf, newCanvas } from '../canvas.ts';
import { noise } from '../math.ts';

/** A layer is this many art pixels, and its right edge joins its left. */
export const LAYER_WIDTH = 240;
export const LAYER_HEIGHT = 200;
const BLOCK = 8;
const SWATCH = 3 * BLOCK;

/** A skyline: one digit a block, each a number of half blocks above `base`, or below it if the ridge hangs. */
interface Ridge {
  readonly color: string;
  readonly base: number;
  readonly heights: string;
  readonly hangs?: boolean;
}

interface Material {
  readonly color: string;
  readonly flecks: readonly string[];
  /** The colour of a ragged top edge, on blocks that have air above them. */
  readonly cap?: string;
  /** The colour of the nuggets in an ore. */
  readonly nuggets?: string;
}

type Box = readonly [x: number, y: number, width: number, height: number];

export interface Landscape {
  readonly far: {
    /** The colours of equal bands, from the top down to the ground. */
    readonly sky: readonly string[];
    readonly ridges: readonly Ridge[];
    /** Loose shapes by colour: clouds, glints, embers. */
    readonly details: Readonly<Record<string, readonly Box[]>>;
  };
  readonly near: {
    /** 25 rows of 30 blocks. A dot is air; any other character names a material. */
    readonly map: readonly string[];
    readonly materials: Readonly<Record<string, Material>>;
  };
}

const AIR = '.';
const HORIZON = 140;
const NUGGETS: readonly Box[] = [
  [1, 1, 2, 2],
  [5, 2, 2, 1],
  [4, 4, 3, 2],
  [1, 6, 2, 1],
];

function paintFar(context: CanvasRenderingContext2D, { far }: Landscape): void {
  far.sky.forEach((color, band) => {
    context.fillStyle = color;
    context.fillRect(0, Math.round((band * HORIZON) / far.sky.length), LAYER_WIDTH, LAYER_HEIGHT);
  });
  for (const { color, base, heights, hangs } of far.ridges) {
    context.fillStyle = color;
    [...heights].forEach((digit, column) => {
      const height = (Number(digit) * BLOCK) / 2;
      if (hangs) context.fillRect(column * BLOCK, 0, BLOCK, base + height);
      else context.fillRect(column * BLOCK, base - height, BLOCK, LAYER_HEIGHT);
    });
  }
  for (const [color, boxes] of Object.entries(far.details)) {
    context.fillStyle = color;
    for (const box of boxes) context.fillRect(...box);
  }
}

/** A few blocks' worth of a material, so that neighbours do not look alike. */
function swatchOf({ color, flecks }: Material): HTMLCanvasElement {
  const swatch = newCanvas(SWATCH);
  const context = contextOf(swatch);
  context.fillStyle = color;
  context.fillRect(0, 0, SWATCH, SWATCH);
  flecks.forEach((fleck, index) => {
    context.fillStyle = fleck;
    for (let count = 0; count < 40; count++) {
      const place = (axis: number): number => Math.floor(noise(count, 2 * index + axis) * SWATCH);
      context.fillRect(place(0), place(1), 1 + (count % 2), 1);
    }
  });
  return swatch;
}

/** What a block has besides its material's swatch: nuggets, or a cap if there is air above it. */
function trimOf({ cap, nuggets }: Material, x: number, y: number, exposed: boolean): readonly Box[] {
  if (nuggets) return NUGGETS;
  if (!cap || !exposed) return [];
  return Array.from({ length: BLOCK }, (_, left) => [left, 0, 1, 2 + Math.floor(noise(x + left, y) * 3)]);
}

function paintNear(context: CanvasRenderingContext2D, { near: { map, materials } }: Landscape): void {
  for (const [letter, material] of Object.entries(materials)) {
    const swatch = swatchOf(material);
    context.fillStyle = material.nuggets ?? material.cap ?? material.color;
    map.forEach((letters, row) => {
      for (let column = 0; column < letters.length; column++) {
        if (letters[column] !== letter) continue;
        const [x, y] = [column * BLOCK, row * BLOCK];
        context.drawImage(swatch, x % SWATCH, y % SWATCH, BLOCK, BLOCK, x, y, BLOCK, BLOCK);
        for (const [left, top, ...size] of trimOf(material, x, y, map[row - 1]?.[column] === AIR)) {
          context.fillRect(x + left, y + top, ...size);
        }
      }
    });
  }
}

const LAYERS = { far: paintFar, near: paintNear } as const;
export type Layer = keyof typeof LAYERS;

/** Fills a canvas with `copies` of a layer side by side, one bitmap pixel to an art pixel. CSS scales it up. */
export function paintLayer(canvas: HTMLCanvasElement, landscape: Landscape, layer: Layer, copies = 1): void {
  canvas.width = copies * LAYER_WIDTH;
  canvas.height = LAYER_HEIGHT;
  const tile = newCanvas(LAYER_WIDTH, LAYER_HEIGHT);
  LAYERS[layer](contextOf(tile), landscape);
  for (let copy = 0; copy < copies; copy++) contextOf(canvas).drawImage(tile, copy * LAYER_WIDTH, 0);
}
