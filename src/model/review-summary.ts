/** Of a longer game, only this many of the last pieces are reviewed. */
export const MAX_REVIEWED_PIECES = 2000;

/** Stored by name, so a name is permanent. */
export const CAUSES = ['slip', 'time', 'hole', 'cover', 'tower', 'unturned'] as const;
export type CauseName = (typeof CAUSES)[number];

/** How many placements each cause spoiled, and what they lost in all, in points of the evaluation. */
export type Causes = { readonly [Name in CauseName]?: { readonly count: number; readonly cost: number } | undefined };

/** What the history keeps of a game's review. */
export interface ReviewSummary {
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How many placements it counts. */
  readonly pieces: number;
  readonly causes: Causes;
}
