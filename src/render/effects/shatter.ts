import { type Breakup, easeOut, fillGlint, luck, share, tints } from './effect.ts';

const CRACKED_MS = 15;
/** One shard of each block flies for the longer time. */
const [SPLINTER_MS, FLIGHT_MS] = [80, 375];
/** How far a shard has been pulled down by the end, in cells. */
const FALL = 5;

/** A sweet breaks along its bevels, clockwise from the right, and each shard keeps the light that fell on it. */
const FACETS = [0.1, -0.15, 0.35, 0.65].map(tints);

/** A block cracks, then flies apart in spinning shards that catch the light. */
export const shatter: Breakup = ({ context }, block, age) => {
  const { kind, force, side } = block;
  const [x, y] = [block.column + 0.5, block.row + 0.5];
  const flight = share(age, CRACKED_MS, FLIGHT_MS);
  const thrown = easeOut(flight) * force;

  FACETS.forEach((colors, facet) => {
    const isLasting = facet === (luck(block, 0) < 0.5 ? 2 : 3);
    const spent = share(age, CRACKED_MS, (isLasting ? FLIGHT_MS : SPLINTER_MS) * (0.7 + 0.3 * luck(block, facet + 1)));
    if (spent === 1) return;
    const heading = (facet * Math.PI) / 2;
    const reach = 0.3 + 0.05 * share(age, 0, CRACKED_MS) + thrown * (0.1 + 0.7 * luck(block, facet + 5));
    const left = x + reach * Math.cos(heading) + thrown * (0.6 * side + luck(block, 16) - 0.5);
    const top = y + reach * Math.sin(heading) - 0.4 * thrown + FALL * flight ** 2;
    const turn = heading + (luck(block, facet + 9) - 0.5) * 18 * flight;
    // Shrinking, not fading, keeps the colours pure.
    const size = (1 - 0.3 * share(age, CRACKED_MS, SPLINTER_MS)) * (1 - spent ** 3);
    const [cos, sin] = [size * Math.cos(turn), size * Math.sin(turn)];
    context.fillStyle = colors[kind];
    context.beginPath();
    context.moveTo(left - 0.3 * cos, top - 0.3 * sin);
    context.lineTo(left + 0.15 * cos + 0.44 * sin, top + 0.15 * sin - 0.44 * cos);
    context.lineTo(left + 0.15 * cos - 0.44 * sin, top + 0.15 * sin + 0.44 * cos);
    context.fill();
  });

  const start = 50 + 100 * luck(block, 13);
  const twinkle = Math.sin(Math.PI * share(age, start, start + 140));
  if (twinkle < 0.05 || luck(block, 14) > 0.5 / force) return;
  context.fillStyle = '#fff';
  fillGlint(context, x + luck(block, 15) - 0.5, y - 0.2, 0.55 * twinkle);
};
