/** A game's score after each of its pieces. */
export type Scores = readonly number[];

/** What a game is played against: the table of its round, or else the player's own record. */
export interface Target {
  /** The score to beat. */
  readonly score: number;
  /** Of the game that the gap follows. Missing if none is known. */
  readonly scores?: Scores | undefined;
  /** In a round, the scores on the table, best first. */
  readonly marks?: readonly Mark[] | undefined;
}

export interface Mark {
  /** Missing for the player's own earlier best. */
  readonly name?: string | undefined;
  readonly score: number;
  /** Whether the gap follows this player's game. */
  readonly isFollowed?: boolean | undefined;
}
