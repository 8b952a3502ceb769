import { ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS, PACES } from '../engine/rules.ts';
import { isPossibleGame, type Match } from '../model/match.ts';
import type { Scores } from '../model/rival.ts';
import { MAX_COMMANDS } from '../replay/log.ts';
import { type Format, Timestamp } from './format.ts';
import {
  checked,
  flag,
  ifSound,
  listOf,
  oneOf,
  optional,
  shaped,
  text,
  textLike,
  where,
  wholeNumber,
} from './schema.ts';

export const MatchId = textLike(/^[0-9a-z-]{1,40}$/);

const Kind = oneOf(KINDS);
export const Count = wholeNumber();
export const Uint32 = wholeNumber(0, 2 ** 32 - 1);
export const PaceName = oneOf(PACES);

/** One plain loop, because a long list is read before the first piece. */
export const ScoreList = where<Scores>(
  (list) =>
    Array.isArray(list) && list.every((score, at) => Number.isSafeInteger(score) && score >= (list[at - 1] ?? 0)),
);

export const CHALLENGER_FIELDS = {
  seed: Uint32,
  nickname: textLike(/^[^\p{Cc}\p{Bidi_C}]{0,16}$/u),
  attempt: wholeNumber(1),
  isOwn: flag,
};

const SavedRival = shaped({
  score: Count,
  scores: optional(ScoreList),
  challenger: optional(shaped(CHALLENGER_FIELDS)),
});

const Snapshot = shaped({
  pace: PaceName,
  time: Count,
  board: listOf(textLike(/^[.IJLOSTZ]{10}$/)),
  piece: shaped({ kind: Kind, turns: wholeNumber(0, 3), row: wholeNumber(0, ROWS), column: wholeNumber(-2, 9) }),
  dealer: shaped({ random: Uint32, next: Kind, bag: listOf(Kind) }),
  score: Count,
  lines: Count,
  pieces: Count,
  fourLineClears: Count,
  deadline: Count,
  lockWait: wholeNumber(0, LOCK_WAIT_MS),
  lockRestarts: wholeNumber(0, LOCK_RESTARTS_PER_ROW),
  hardDropFrom: Count,
  over: flag,
});

const CommandLog = shaped({
  rules: Count,
  seed: Uint32,
  count: wholeNumber(0, MAX_COMMANDS),
  lastTime: Count,
  text: text,
});

const SavedMatch = shaped({
  id: MatchId,
  savedAt: Timestamp,
  recordToBeat: Count,
  game: Snapshot,
  // Damage to these costs the replay, the curve or the rival, not the game.
  log: ifSound(CommandLog),
  scores: ifSound(ScoreList),
  rival: ifSound(SavedRival),
});

export const MATCH: Format<Match> = {
  name: 'game',
  migrations: [],
  schema(value) {
    const match = checked(SavedMatch, ({ game }) => isPossibleGame(game))(value);
    return match.scores?.length === match.game.pieces ? match : { ...match, scores: undefined };
  },
};

/** Finished games wait here, one key each, until the history has taken them in. */
export const FINISHED: Format<Match> = { ...MATCH, name: 'finished' };

/** Own games that wait while a challenge is played, the newest last. */
export const SHELF: Format<readonly Match[]> = {
  name: 'shelf',
  migrations: [],
  // A damaged game costs no other. With none left, the whole is set aside as damaged.
  schema(value) {
    const games = listOf(ifSound(MATCH.schema))(value);
    const sound = games.filter((game) => game !== undefined);
    return where<Match[]>(() => sound.length > 0 || games.length === 0)(sound);
  },
};

/** The game that the latest restart replaced, and the id and the time of the one that took its place. */
export const DISCARDED: Format<{
  readonly match: Match;
  readonly replacedBy: string;
  readonly since?: number | undefined;
}> = {
  name: 'discarded',
  migrations: [],
  schema: shaped({ match: MATCH.schema, replacedBy: MatchId, since: optional(Count) }),
};
