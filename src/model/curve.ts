import { scoreAfter } from './gap.ts';

/** In hundredths of the chart, from its top left corner. */
export type Point = readonly [x: number, y: number];

export interface Curves {
  /** How many the chart is wide. */
  readonly pieces: number;
  readonly own: readonly Point[];
  /** Empty when the rival's scores are not known. */
  readonly rival: readonly Point[];
  /** Where the player's curve stands after a piece. */
  at(pieces: number): Point;
}

/** More would be finer than a phone can show. */
const MOST_STEPS = 200;
/** A rival that lasted much longer runs off the chart, rather than squeeze the player's game into a corner. */
const WIDEST = 2;

/** Two games' scores over their pieces, on one scale, from no pieces and no points. */
export function curvesOf(own: readonly number[], rival: readonly number[] = []): Curves {
  const width = Math.max(1, own.length, Math.min(rival.length, WIDEST * own.length));
  const height = Math.max(1, scoreAfter(own, width), scoreAfter(rival, width));
  const percent = (part: number): number => Math.round(1000 * part) / 10;
  const pointOf = (scores: readonly number[], pieces: number): Point => [
    percent(pieces / width),
    percent(1 - scoreAfter(scores, pieces) / height),
  ];
  const lineOf = (scores: readonly number[]): Point[] => {
    const pieces = Math.min(scores.length, width);
    const steps = Math.min(pieces, MOST_STEPS);
    return Array.from({ length: steps && steps + 1 }, (_, step) =>
      pointOf(scores, Math.round((pieces * step) / steps)),
    );
  };
  return { pieces: width, own: lineOf(own), rival: lineOf(rival), at: (pieces) => pointOf(own, pieces) };
}
