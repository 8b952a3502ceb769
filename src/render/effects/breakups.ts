// How a cleared block breaks up in each theme.
import type { Cell, Kind } from '../../engine/piece.ts';
import type { Painter } from '../board-painter.ts';
import { easeOut, progress } from '../math.ts';
import type { ThemeName } from '../theme.ts';
import { fillDisc, randomFor, tints } from './effect.ts';

export interface ClearedBlock extends Cell {
  readonly kind: Kind;
  /** From 1 for a single line to 2 for four. */
  readonly force: number;
  /** How far right of the piece it is, as a fraction of the board's width. */
  readonly side: number;
}

/** Paints a block `age` milliseconds after it broke. */
type Breakup = (painter: Painter, block: ClearedBlock, age: number) => void;

/** No breakup lasts longer, or throws anything more rows up. */
export const [BREAKUP_MS, DEBRIS_RISE] = [380, 3];
/** In cells a second squared. */
const GRAVITY = 95;

interface Fragment {
  readonly x: number;
  readonly y: number;
  /** From 1 down to 0. Fragments shrink, because fading would muddy their colours. */
  readonly size: number;
  readonly angle: number;
}

/** Throws a block's fragments, each from its own point on a circle around the centre, and gives those that are left. */
function fragmentsOf(block: ClearedBlock, age: number, count: number, lift: number): Fragment[] {
  const seconds = age / 1000;
  const speed = Math.sqrt(block.force);
  return Array.from({ length: count }, (_, index): Fragment => {
    const random = (salt: number): number => randomFor(block, 4 * index + salt);
    const heading = (2 * Math.PI * (index + 0.5)) / count;
    const [across, down] = [Math.cos(heading), Math.sin(heading)];
    const lifeMs = BREAKUP_MS * (0.4 + 0.6 * random(0));
    return {
      x: block.column + 0.5 + 0.33 * across + speed * (2 * across + 7 * block.side + 5 * (random(1) - 0.5)) * seconds,
      y: block.row + 0.5 + 0.33 * down - speed * lift * (0.25 + random(2)) * seconds + (GRAVITY * seconds ** 2) / 2,
      size: 1 - progress(age, 0, lifeMs) ** 2,
      angle: heading + 36 * (random(3) - 0.5) * seconds,
    };
  });
}

const SPRAY = tints(0.45);
const RING_MS = 110;

/** A bubble bursts, in a ring and droplets. */
const pop: Breakup = ({ context }, block, age) => {
  context.fillStyle = context.strokeStyle = SPRAY[block.kind];
  if (age < RING_MS) {
    const spread = easeOut(age / RING_MS);
    context.lineWidth = 0.3 * (1 - spread);
    context.beginPath();
    context.arc(block.column + 0.5, block.row + 0.5, 0.33 + 0.35 * spread, 0, 2 * Math.PI);
    context.stroke();
  }
  fragmentsOf(block, age, 3, 11).forEach(({ x, y, size }, index) => {
    if (size > 0) fillDisc(context, x, y, (0.11 + 0.05 * index) * size);
  });
};

/** The light on each of a sweet's facets. */
const FACETS = [-0.15, 0.1, 0.65, 0.35].map(tints);
const GLINT_MS = 130;

function fillStar(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  for (let point = 0; point < 8; point++) {
    const reach = point % 2 ? radius / 5 : radius;
    context.lineTo(x + reach * Math.cos((point * Math.PI) / 4), y + reach * Math.sin((point * Math.PI) / 4));
  }
  context.fill();
}

/** A sweet shatters into spinning shards, and some glint. The glints are over before any words come. */
const shatter: Breakup = ({ context }, block, age) => {
  fragmentsOf(block, age, FACETS.length, 10).forEach(({ x, y, size, angle }, facet) => {
    if (size === 0) return;
    const [cos, sin] = [size * Math.cos(angle), size * Math.sin(angle)];
    context.fillStyle = FACETS[facet]?.[block.kind] ?? '';
    context.beginPath();
    context.moveTo(x - 0.28 * cos, y - 0.28 * sin);
    context.lineTo(x + 0.16 * cos + 0.28 * sin, y + 0.16 * sin - 0.28 * cos);
    context.lineTo(x + 0.16 * cos - 0.28 * sin, y + 0.16 * sin + 0.28 * cos);
    context.fill();
  });
  if (age > GLINT_MS || randomFor(block, 20) > 0.35) return;
  context.fillStyle = '#fff';
  fillStar(context, block.column + 0.5, block.row + 0.3, 0.8 * Math.sin((Math.PI * age) / GLINT_MS));
};

const [LIT, SHADED] = [tints(0.35), tints(-0.45)];

/** A block cracks into four cubes, which hop and pour away. */
const crumble: Breakup = ({ context }, block, age) => {
  for (const { x, y, size } of fragmentsOf(block, age, 4, 7)) {
    if (size === 0) continue;
    const side = 0.4 * size;
    context.fillStyle = SHADED[block.kind];
    context.fillRect(x - side / 2, y - side / 2, side, side);
    context.fillStyle = LIT[block.kind];
    context.fillRect(x - side / 2, y - side / 2, 0.75 * side, 0.75 * side);
  }
};

export const BREAKUPS: Readonly<Record<ThemeName, Breakup>> = { soft: pop, candy: shatter, voxel: crumble };
