import type { Pace } from '../engine/rules.ts';
import { checksum } from './checksum.ts';

/** What decides a game's pieces and their speed. A season has the key of its first round. */
export interface RoundKey {
  readonly seed: number;
  readonly pace: Pace;
}

export const SEASON_ROUNDS = 5;
/** A season's stage is the number of its open round, and then this. */
export const ENDED = SEASON_ROUNDS + 1;

/** Seeds that differ by a multiple of this have the same name. */
const NAMES = 3072;
const SEEDS_PER_NAME = Math.floor(2 ** 32 / NAMES);

/** Equal for two keys of the same round. */
export function roundId({ seed, pace }: RoundKey): string {
  return `${seed} ${pace}`;
}

/** The latest round of a season at that stage. */
export function roundAt(stage: number): number {
  return Math.min(stage, SEASON_ROUNDS);
}

/**
 * A season's five seeds are all different and all have its name, so a saved game can be named from its seed alone.
 * Like `nextSeasonKey`, this is part of the link format.
 */
export function keyOfRound({ seed, pace }: RoundKey, round: number): RoundKey {
  if (round === 1) return { seed, pace };
  const step = 1 + (hashOf(`${seed} rodada`) % Math.floor(SEEDS_PER_NAME / SEASON_ROUNDS));
  const index = (Math.floor(seed / NAMES) + (round - 1) * step) % SEEDS_PER_NAME;
  return { seed: index * NAMES + (seed % NAMES), pace };
}

/** Which round of a season has those pieces, if any does. */
export function numberIn(season: RoundKey, { seed, pace }: RoundKey): number | undefined {
  if (pace !== season.pace || seed % NAMES !== season.seed % NAMES) return undefined;
  const numbers = Array.from({ length: SEASON_ROUNDS }, (_, index) => index + 1);
  return numbers.find((number) => keyOfRound(season, number).seed === seed);
}

export function nextSeasonKey({ seed, pace }: RoundKey): RoundKey {
  return { seed: hashOf(`${seed} temporada`), pace };
}

function hashOf(text: string): number {
  return Number.parseInt(checksum(text), 16);
}
