/** A number from 0 up to 1 that looks random but depends only on its arguments, so a picture can be painted again. */
export function noise(x: number, y: number): number {
  let bits = Math.imul(x + 1, 0x2c1b3c6d) ^ Math.imul(y + 1, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Where `value` lies between `start` and `end`, clamped from 0 to 1. */
export function progress(value: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (value - start) / (end - start)));
}

export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}

/** A damped oscillation from 0 back to 0, over `fraction` from 0 to 1, in a number of half cycles. */
export function spring(fraction: number, swings: number): number {
  return Math.sin(swings * Math.PI * fraction) * (1 - fraction);
}
