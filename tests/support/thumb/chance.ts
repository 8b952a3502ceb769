import { createHash } from 'node:crypto';

/** Seeded draws. The seed is hashed, so that neighbouring seeds have nothing in common. */
export function chanceFrom(seed) {
  let state = 1 + (createHash('sha256').update(String(seed)).digest().readUInt32BE() % 2_147_483_646);
  const unit = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const between = (least, most) => least + unit() * (most - least);
  return {
    between,
    happens: (odds) => unit() < odds,
    oneOf: (...options) => options[Math.floor(unit() * options.length)],
    /** A bell curve that ends `reach` either side of its middle. Its standard deviation is a third of that. */
    around: (middle, reach) => middle + (between(-reach, reach) + between(-reach, reach) + between(-reach, reach)) / 3,
  };
}
