import { KINDS, type Kind } from './piece.ts';

/** Deals shuffled bags of all seven pieces. The same seed always deals the same pieces. */
export interface Dealer {
  /** The generator's state, an unsigned 32-bit integer. */
  readonly random: number;
  readonly next: Kind;
  /** What is left in the bag that `next` came from. */
  readonly bag: readonly Kind[];
}

/** 2³² divided by the golden ratio. It is odd, so the state visits every value before it repeats. */
const STRIDE = 0x9e3779b9;

/** Spreads a counter's bits, with MurmurHash3's finishing constants, into a number from 0 up to 1. */
export function scramble(counter: number): number {
  const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
}

/** Drawing at random from what is left is a shuffle, done one piece at a time. */
export function draw(from: Pick<Dealer, 'random' | 'bag'>): Dealer {
  const random = (from.random + STRIDE) >>> 0;
  const bag = from.bag.length > 0 ? from.bag : KINDS;
  const next = bag[Math.floor(scramble(random) * bag.length)] as Kind;
  return { random, next, bag: bag.filter((kind) => kind !== next) };
}
