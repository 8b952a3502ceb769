import * as v from 'valibot';
import { ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS, PACES } from '../engine/rules.ts';
import { isPossibleGame, type Match } from '../model/match.ts';
import type { Scores } from '../model/rival.ts';
import { MAX_COMMANDS } from '../replay/log.ts';
import { type Format, Timestamp, textLike, wholeNumber } from './format.ts';

export const MatchId = textLike(/^[0-9a-z-]{1,40}$/);

const Kind = v.picklist(KINDS);
export const Count = wholeNumber();
export const Uint32 = wholeNumber(0, 2 ** 32 - 1);
export const PaceName = v.picklist(PACES);

/** One plain loop, because a long list is read before the first piece. */
export const ScoreList = v.custom<Scores>(
  (list) =>
    Array.isArray(list) && list.every((score, at) => Number.isSafeInteger(score) && score >= (list[at - 1] ?? 0)),
);

export const CHALLENGER_FIELDS = {
  seed: Uint32,
  nickname: textLike(/^[^\p{Cc}\p{Bidi_C}]{0,16}$/u),
  attempt: wholeNumber(1),
  isOwn: v.boolean(),
};

const SavedRival = v.object({
  score: Count,
  scores: v.optional(ScoreList),
  challenger: v.optional(v.object(CHALLENGER_FIELDS)),
});

const Snapshot = v.object({
  pace: PaceName,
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
      // Damage to these costs the replay, the curve or the rival, not the game.
      log: v.fallback(v.optional(CommandLog), undefined),
      scores: v.fallback(v.optional(ScoreList), undefined),
      rival: v.fallback(v.optional(SavedRival), undefined),
    }),
    v.check(({ game }) => isPossibleGame(game)),
    v.transform((match) => (match.scores?.length === match.game.pieces ? match : { ...match, scores: undefined })),
  ),
};

/** Finished games wait here, one key each, until the history has taken them in. */
export const FINISHED: Format<Match> = { ...MATCH, name: 'finished' };

/** Own games that wait while a challenge is played, the newest last. */
export const SHELF: Format<readonly Match[]> = { name: 'shelf', migrations: [], schema: v.array(MATCH.schema) };

/** The game that the latest restart replaced, and the id and the time of the one that took its place. */
export const DISCARDED: Format<{
  readonly match: Match;
  readonly replacedBy: string;
  readonly since?: number | undefined;
}> = {
  name: 'discarded',
  migrations: [],
  schema: v.object({ match: MATCH.schema, replacedBy: MatchId, since: v.optional(Count) }),
};
