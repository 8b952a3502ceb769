import { type Breakup, easeOut, fillBox, fillDisc, luck, share, tints } from './effect.ts';

const BURST_MS = 30;
const RAYS_MS = 100;
const DROP_MS = 360;
const SKIN = tints(0.3);
const SPRAY = tints(0.55);

/** A block rounds into a bubble and bursts, in four short rays and a drop that flies. */
export const pop: Breakup = (stage, block, age) => {
  const { context } = stage;
  const { kind, force, side } = block;
  const [x, y] = [block.column + 0.5, block.row + 0.5];

  if (age < BURST_MS) {
    const radius = 0.54 - 0.22 * (age / BURST_MS) ** 3;
    context.fillStyle = SKIN[kind];
    fillDisc(context, x, y, radius);
    context.fillStyle = '#fff';
    fillBox(stage, x - 0.55 * radius, y - 0.55 * radius, 0.4 * radius, 0.3 * radius);
    return;
  }

  context.fillStyle = SPRAY[kind];
  const spread = share(age, BURST_MS, RAYS_MS);
  if (spread < 1) {
    const [from, length] = [0.2 + 0.28 * spread, 0.2 * (1 - spread)];
    for (const start of [from, -from - length]) {
      fillBox(stage, x + start, y - 0.04, length, 0.08);
      fillBox(stage, x - 0.04, y + start, 0.08, length);
    }
  }

  const flight = share(age, BURST_MS, DROP_MS * (0.6 + 0.4 * luck(block, 0)));
  if (flight === 1) return;
  const thrown = force * easeOut(flight);
  const across = thrown * (0.7 * side + 1.4 * (luck(block, 1) - 0.5));
  const down = 2.2 * flight ** 2 - thrown * (0.1 + 1.1 * luck(block, 2));
  fillDisc(context, x + across, y + down, (0.13 + 0.12 * luck(block, 3)) * (1 - flight ** 2));
};
