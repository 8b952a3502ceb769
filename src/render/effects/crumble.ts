import { type Breakup, fillBox, luck, share, tints } from './effect.ts';

const CHUNKS_MS = 70;
const FALL_MS = 380;
/** How far the rubble has dropped by the end, in cells. */
const FALL = 8;
const [LIT, SHADED] = [tints(0.45), tints(-0.45)];

/** A block splits into four chunks of its own material, which wear down to little cubes and pour away. */
export const crumble: Breakup = (stage, block, age) => {
  const { context } = stage;
  const { kind, force, side } = block;
  const sprite = stage.blocks(kind);

  for (let chunk = 0; chunk < 4; chunk++) {
    const [across, down] = [(chunk % 2) / 2, (chunk >> 1) / 2];
    const fall = share(age, 30 * luck(block, chunk), FALL_MS);
    const worn = share(age, 0, 100 + (FALL_MS - 100) * luck(block, chunk + 4) ** force);
    const size = (0.5 - 0.16 * share(age, 0, CHUNKS_MS)) * (1 - worn ** 4);
    if (worn === 1) continue;
    const hop = (1 + 2.4 * luck(block, chunk + 8)) * (1 - 2 * down);
    const drift = force * (2 * across - 1 + 0.5 * side + luck(block, chunk + 12));
    const left = block.column + across + 0.25 - size / 2 + drift * fall;
    const top = block.row + down + 0.25 - size / 2 - hop * fall + FALL * fall ** 2;
    if (age < CHUNKS_MS) {
      const { width } = sprite;
      context.drawImage(sprite, across * width, down * width, size * width, size * width, left, top, size, size);
    } else {
      context.fillStyle = SHADED[kind];
      fillBox(stage, left, top, size, size);
      context.fillStyle = LIT[kind];
      fillBox(stage, left, top, 0.75 * size, 0.75 * size);
    }
  }
};
