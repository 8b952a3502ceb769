import * as v from 'valibot';
import { ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS, PACES } from '../engine/rules.ts';
import { isPossibleGame, type SavedGame } from '../model/saved-game.ts';
import type { Scores } from '../model/target.ts';
import { MAX_COMMANDS } from '../replay/log.ts';
import type { Format } from './format.ts';
import { dropIfInvalid, integer, Timestamp } from './schema.ts';

export const GameId = v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,40}$/));

const Kind = v.picklist(KINDS);
export const Count = integer();
export const Uint32 = integer(0, 2 ** 32 - 1);
export const PaceName = v.picklist(PACES);

/** One plain loop, because a long list is read before the first piece. */
export const ScoreList = v.custom<Scores>(
  (list) =>
    Array.isArray(list) && list.every((score, at) => Number.isSafeInteger(score) && score >= (list[at - 1] ?? 0)),
);

const Mark = v.object({ name: v.optional(v.string()), score: Count, isFollowed: v.optional(v.boolean()) });

const SavedRival = v.object({
  score: Count,
  scores: v.optional(ScoreList),
  marks: v.optional(v.array(Mark)),
  /** Stored before there were rounds. */
  challenger: v.optional(v.object({ seed: Uint32, nickname: v.string(), isOwn: v.boolean() })),
});

const Snapshot = v.object({
  pace: PaceName,
  time: Count,
  board: v.array(v.pipe(v.string(), v.regex(/^[.IJLOSTZ]{10}$/))),
  piece: v.object({ kind: Kind, turns: integer(0, 3), row: integer(0, ROWS), column: integer(-2, 9) }),
  dealer: v.object({ random: Uint32, next: Kind, bag: v.array(Kind) }),
  score: Count,
  lines: Count,
  pieces: Count,
  fourLineClears: Count,
  deadline: Count,
  lockWait: integer(0, LOCK_WAIT_MS),
  lockRestarts: integer(0, LOCK_RESTARTS_PER_ROW),
  hardDropFrom: Count,
  over: v.boolean(),
});

const CommandLog = v.object({
  rules: Count,
  seed: Uint32,
  count: integer(0, MAX_COMMANDS),
  lastTime: Count,
  text: v.string(),
});

const StoredGame = v.object({
  id: GameId,
  savedAt: Timestamp,
  recordToBeat: Count,
  game: Snapshot,
  // Damage to these costs the replay, the per-piece scores or the rival, not the game.
  log: dropIfInvalid(CommandLog),
  scores: dropIfInvalid(ScoreList),
  rival: dropIfInvalid(SavedRival),
  round: dropIfInvalid(v.object({ seed: Uint32, pace: PaceName })),
});

/** A game against a challenger becomes a game of the challenge's round. */
function migrateChallenger(match: v.InferOutput<typeof StoredGame>): SavedGame {
  if (!match.rival?.challenger) return match;
  const { challenger, ...rival } = match.rival;
  const mark = { ...(!challenger.isOwn && { name: challenger.nickname || 'Alguém' }), score: rival.score };
  return { ...match, round: { seed: challenger.seed, pace: match.game.pace }, rival: { ...rival, marks: [mark] } };
}

export const SAVED_GAME: Format<SavedGame> = {
  name: 'game',
  migrations: [],
  schema: v.pipe(
    StoredGame,
    v.check(({ game }) => isPossibleGame(game)),
    v.transform((match) => (match.scores?.length === match.game.pieces ? match : { ...match, scores: undefined })),
    v.transform(migrateChallenger),
  ),
};

/** A finished game is kept whole, under its id, until its history entry and its replay are stored. */
export const FINISHED: Format<SavedGame> = { ...SAVED_GAME, name: 'finished' };

/** The waiting games, newest last. The key's name is part of the released format. */
export const WAITING: Format<readonly SavedGame[]> = {
  name: 'shelf',
  migrations: [],
  // A damaged game costs no other. If all are damaged, the key is quarantined.
  schema: v.pipe(
    v.array(dropIfInvalid(SAVED_GAME.schema)),
    v.check((games) => games.length === 0 || games.some((game) => game !== undefined)),
    v.transform((games) => games.filter((game) => game !== undefined)),
  ),
};

/** The game that the latest restart replaced, and the id of the one that took its place. */
export const RESTARTED: Format<{
  readonly match: SavedGame;
  readonly replacedBy: string;
  /** That game's time when the offer began. It is no longer written: a new game begins at 0. */
  readonly since?: number | undefined;
}> = {
  name: 'discarded',
  migrations: [],
  schema: v.object({ match: SAVED_GAME.schema, replacedBy: GameId, since: v.optional(Count) }),
};
