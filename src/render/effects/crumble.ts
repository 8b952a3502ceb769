import { type Breakup, fillBox, luck, share, tints } from './effect.ts';

const CRACKED_MS = 30;
const FALL_MS = 375;
/** How far the rubble has dropped by the end, in cells. */
const FALL = 8;
const [LIT, SHADED] = [tints(0.45), tints(-0.45)];

/** A block cracks in four, and the chunks wear down to little cubes and pour away. */
export const crumble: Breakup = (stage, block, age) => {
  const { context } = stage;
  const { row, column, kind, force, side } = block;

  if (age < CRACKED_MS) {
    const crack = 0.06 + 0.2 * (age / CRACKED_MS);
    context.drawImage(stage.blocks(kind), column, row, 1, 1);
    context.fillStyle = '#090c14';
    fillBox(stage, column + 0.5 - crack / 2, row, crack, 1);
    fillBox(stage, column, row + 0.5 - crack / 2, 1, crack);
    return;
  }

  for (let chunk = 0; chunk < 4; chunk++) {
    const worn = share(age, 0, 90 + (FALL_MS - 90) * luck(block, chunk + 4) ** (force * force));
    if (worn === 1) continue;
    const across = (chunk % 2) / 2;
    const down = (chunk >> 1) / 2;
    const fall = share(age, CRACKED_MS * luck(block, chunk), FALL_MS);
    const size = 0.36 * (1 - worn ** 4);
    const hop = (1 + 2.4 * luck(block, chunk + 8)) * (1 - 2 * down);
    const drift = force * (2 * across - 1 + 0.5 * side + luck(block, chunk + 12));
    const left = column + across + 0.25 - size / 2 + drift * fall;
    const top = row + down + 0.25 - size / 2 - hop * fall + FALL * fall ** 2;
    context.fillStyle = SHADED[kind];
    fillBox(stage, left, top, size, size);
    context.fillStyle = LIT[kind];
    fillBox(stage, left, top, 0.75 * size, 0.75 * size);
  }
};
