// The one judge of a moment: how long a model of the player lasts after each placement.
import type { Piece } from '../engine/piece.ts';
import { type Cause, compareHarm } from './causes.ts';
import { optionsOf } from './grading.ts';
import { isSamePlace, land } from './landing.ts';
import { playOut } from './playouts.ts';
import type { Position } from './position.ts';

/** A placement of a game. */
export interface Moment {
  /** Which piece of the game, counting from 1. */
  readonly number: number;
  /** When that piece spawned. */
  readonly time: number;
  readonly position: Position;
  readonly played: Piece;
}

export interface Mistake extends Moment {
  readonly cause: Cause;
  readonly better: Piece;
  /** How many pieces longer the game tends to last after `better`. */
  readonly cost: number;
  /** The share of a gain that counts in this position, as it did for the cost. */
  readonly chance: number;
}

/** How a placement that the player tries compares with the one in their game. `worse` does more of the same harm. */
export type Verdict = 'right' | 'rightButFar' | 'better' | 'same' | 'noBetter' | 'worse';

/** Behind every cost and verdict that the player sees. */
const PLAYOUTS = 120;
const CLOSE_CALL_PLAYOUTS = 300;
/** In pieces: the least cost that is worth the player's time, and the least gain that is more than the playouts' luck. */
export const REAL_COST = 2;
const REAL_GAIN = 1.2;
/** A try is right if it wins back this share of the cost. */
const RIGHT_SHARE = 0.75;
/** With fewer pieces than this left even after the better placement, part of the harm was done before. */
const FAIR_CHANCE = 45;

/** Compares placements of one moment. All are played out on the same luck, and no playout is run twice. */
export class Judge {
  /** For each placement, the pieces survived in each of its playouts so far. */
  private readonly survivals = new Map<Piece, number[]>();

  constructor(private readonly moment: Moment) {}

  /** How many pieces longer the game lasts after `piece` than after the played placement, as a mean. */
  gainOf(piece: Piece, playouts = PLAYOUTS): number {
    return this.survivalOf(piece, playouts) - this.survivalOf(this.moment.played, playouts);
  }

  /** From 0 to 1: how much of a gain counts. In a game that is nearly lost, the model's escapes are not a person's. */
  chanceAfter(piece: Piece, playouts = PLAYOUTS): number {
    return Math.min(1, this.survivalOf(piece, playouts) / FAIR_CHANCE);
  }

  private survivalOf(piece: Piece, playouts: number): number {
    const { number, position } = this.moment;
    const known = this.survivals.get(piece) ?? [];
    this.survivals.set(piece, known);
    while (known.length < playouts) known.push(playOut(position, piece, number * 1000 + known.length));
    return known.slice(0, playouts).reduce((sum, pieces) => sum + pieces) / playouts;
  }
}

/** A try can be right even if the game's speed had put it out of reach. */
export function verdictOf(mistake: Mistake, tried: Piece, judge = new Judge(mistake)): Verdict {
  const { position, played, better, cause, cost, chance } = mistake;
  if (isSamePlace(tried, played)) return 'same';
  if (isSamePlace(tried, better)) return 'right';
  if (compareHarm(cause, land(position.board, tried), land(position.board, played)) > 0) return 'worse';

  const first = chance * judge.gainOf(tried);
  const gain = first > 0 && first < REAL_COST ? chance * judge.gainOf(tried, CLOSE_CALL_PLAYOUTS) : first;
  if (gain < REAL_GAIN) return 'noBetter';
  if (gain < RIGHT_SHARE * cost) return 'better';
  return optionsOf(position).some(({ piece }) => isSamePlace(piece, tried)) ? 'right' : 'rightButFar';
}

/** Plays out the game's own placement now, while the player is still steering, so that their verdict comes sooner. */
export function awaitTry(mistake: Mistake): (tried: Piece) => Verdict {
  const judge = new Judge(mistake);
  judge.gainOf(mistake.played, CLOSE_CALL_PLAYOUTS);
  return (tried) => verdictOf(mistake, tried, judge);
}
