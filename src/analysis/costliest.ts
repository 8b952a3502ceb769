import type { Piece } from '../engine/piece.ts';
import type { Position } from './grading.ts';
import { playOut } from './playouts.ts';

export interface Suspect {
  /** Which piece of the game, counting from 1. */
  readonly number: number;
  readonly position: Position;
  readonly played: Piece;
  readonly better: Piece;
  /** By the evaluation alone. */
  readonly loss: number;
}

/** Successive halving: how many suspects each round keeps, and how many pairs of playouts each has had by its end. */
const ROUNDS = [
  { suspects: 18, playouts: 14 },
  { suspects: 9, playouts: 36 },
  { suspects: 4, playouts: 80 },
];
/** Playouts are noisy, so the evaluation is a prior: each point of loss counts as this many pieces. */
const PIECES_PER_LOSS = 0.3;
/** With fewer pieces than this left to play even after the better placement, the harm was mostly done before. */
const FAIR_CHANCE = 20;

/** A mistake that costs fewer pieces than this is not worth the player's time. */
const MIN_COST = 2;
const MAX_SHOWN = 3;
/** Mistakes closer together than this are one episode, with much the same board. */
const PIECES_APART = 3;

class Estimate<T extends Suspect> {
  private playouts = 0;
  /** Pieces survived, summed over the playouts. */
  private afterBetter = 0;
  private afterPlayed = 0;

  constructor(readonly suspect: T) {}

  /** Roughly, in pieces of survival. */
  get cost(): number {
    const prior = PIECES_PER_LOSS * this.suspect.loss;
    if (this.playouts === 0) return prior;
    const piecesLost = (this.afterBetter - this.afterPlayed) / this.playouts;
    return (piecesLost + prior) * Math.min(1, this.afterBetter / this.playouts / FAIR_CHANCE);
  }

  /** The playouts agree with the evaluation that the other placement was better. */
  get isReal(): boolean {
    return this.afterBetter > this.afterPlayed && this.cost >= MIN_COST;
  }

  refine(playouts: number): void {
    const { number, position, played, better } = this.suspect;
    for (; this.playouts < playouts; this.playouts++) {
      const seed = number * 1000 + this.playouts;
      this.afterBetter += playOut(position, better, seed);
      this.afterPlayed += playOut(position, played, seed);
    }
  }
}

/** The mistakes that shortened the game most, costliest first. The number of playouts does not grow with the game. */
export function costliest<T extends Suspect>(suspects: readonly T[]): T[] {
  const byCost = (a: Estimate<T>, b: Estimate<T>): number => b.cost - a.cost;
  // Of equal losses the later come first, because the sort is stable.
  let ranked = suspects
    .map((suspect) => new Estimate(suspect))
    .reverse()
    .sort(byCost);
  for (const round of ROUNDS) {
    const kept = ranked.slice(0, round.suspects);
    for (const estimate of kept) estimate.refine(round.playouts);
    ranked = [...kept.sort(byCost), ...ranked.slice(round.suspects)];
  }

  const shown: T[] = [];
  for (const { suspect } of ranked.filter(({ isReal }) => isReal)) {
    if (shown.every(({ number }) => Math.abs(number - suspect.number) >= PIECES_APART)) shown.push(suspect);
  }
  return shown.slice(0, MAX_SHOWN);
}
