/** A number from 0 up to 1 that looks random but depends only on its arguments, so a texture never changes. */
export function noise(x: number, y: number): number {
  let bits = Math.imul(x + 1, 0x2c1b3c6d) ^ Math.imul(y + 1, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}
