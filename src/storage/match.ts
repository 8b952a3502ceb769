import * as v from 'valibot';
import { ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS, PACES } from '../engine/rules.ts';
import { isPossibleGame, type Match } from '../model/match.ts';
import { MAX_COMMANDS } from '../replay/log.ts';
import { type Format, Timestamp, textLike, wholeNumber } from './format.ts';

export const MatchId = textLike(/^[0-9a-z-]{1,40}$/);

const Kind = v.picklist(KINDS);
const Count = wholeNumber();
const Uint32 = wholeNumber(0, 2 ** 32 - 1);

const Snapshot = v.object({
  pace: v.picklist(PACES),
  time: Count,
  board: v.array(textLike(/^[.IJLOSTZ]{10}$/)),
  piece: v.object({ kind: Kind, turns: wholeNumber(0, 3), row: wholeNumber(0, ROWS), column: wholeNumber(-2, 9) }),
  dealer: v.object({ random: Uint32, next: Kind, bag: v.array(Kind) }),
  score: Count,
  lines: Count,
  pieces: Count,
  fourLineClears: Count,
  deadline: Count,
  lockWait: wholeNumber(0, LOCK_WAIT_MS),
  lockRestarts: wholeNumber(0, LOCK_RESTARTS_PER_ROW),
  hardDropFrom: Count,
  over: v.boolean(),
});

const CommandLog = v.object({
  rules: Count,
  seed: Uint32,
  count: wholeNumber(0, MAX_COMMANDS),
  lastTime: Count,
  text: v.string(),
});

export const MATCH: Format<Match> = {
  name: 'game',
  migrations: [],
  schema: v.pipe(
    v.object({
      id: MatchId,
      savedAt: Timestamp,
      recordToBeat: Count,
      game: Snapshot,
      // A damaged log costs the replay, not the game.
      log: v.fallback(v.optional(CommandLog), undefined),
    }),
    v.check(({ game }) => isPossibleGame(game)),
  ),
};

/** Finished games wait here, one key each, until the history has taken them in. */
export const FINISHED: Format<Match> = { ...MATCH, name: 'finished' };

/** The game that the latest restart replaced, and the id of the one that took its place. */
export const DISCARDED: Format<{ readonly match: Match; readonly replacedBy: string }> = {
  name: 'discarded',
  migrations: [],
  schema: v.object({ match: MATCH.schema, replacedBy: MatchId }),
};
