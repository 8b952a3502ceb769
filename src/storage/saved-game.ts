import * as v from 'valibot';
import { ROWS } from '../engine/board.ts';
import { KINDS } from '../engine/piece.ts';
import { LOCK_RESTARTS_PER_ROW, LOCK_WAIT_MS } from '../engine/rules.ts';
import { greater } from '../model/json.ts';
import { isPossibleGame, type SavedGame } from '../model/saved-game.ts';
import { MAX_COMMANDS } from '../replay/log.ts';
import type { Kind } from './kind.ts';
import { Count, dropIfInvalid, GameId, integer, Order, PaceName, ScoreList, Timestamp, Uint32 } from './schema.ts';

const PieceKind = v.picklist(KINDS);

const Snapshot = v.object({
  pace: PaceName,
  time: Count,
  board: v.array(v.pipe(v.string(), v.regex(/^[.IJLOSTZ]{10}$/))),
  piece: v.object({ kind: PieceKind, turns: integer(0, 3), row: integer(0, ROWS), column: integer(-2, 9) }),
  dealer: v.object({ random: Uint32, next: PieceKind, bag: v.array(PieceKind) }),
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

export const SavedGameSchema: v.GenericSchema<unknown, SavedGame> = v.pipe(
  v.object({
    id: GameId,
    savedAt: Timestamp,
    recordToBeat: Count,
    game: Snapshot,
    // Damage to these costs the replay, the per-piece scores or the round, not the game.
    log: dropIfInvalid(CommandLog),
    scores: dropIfInvalid(ScoreList),
    round: dropIfInvalid(v.object({ seed: Uint32, pace: PaceName })),
  }),
  v.check(({ game }) => isPossibleGame(game)),
  v.transform((saved) => (saved.scores?.length === saved.game.pieces ? saved : { ...saved, scores: undefined })),
);

/** A current or a waiting game, or the note that it is no longer open. */
export interface OpenGame {
  readonly id: string;
  /** Of its latest save. The highest is the current game's. Up to 0, the game came from elsewhere and waits. */
  readonly order: number;
  /** Rises when the game is closed, and again when an undo or an import brings it back. */
  readonly revision: number;
  /** Missing once the game is closed. */
  readonly saved?: SavedGame | undefined;
  /** The game that a restart replaced with this one, while that can be undone. */
  readonly restarted?: SavedGame | undefined;
}

function rankOf({ revision, saved, restarted }: OpenGame): number[] {
  if (!saved) return [revision];
  const { over, pieces, time } = saved.game;
  return [
    revision,
    Number(over),
    pieces,
    time,
    saved.log?.count ?? 0,
    saved.recordToBeat,
    Number(!restarted),
    saved.savedAt,
  ];
}

export const OPEN_GAME: Kind<OpenGame> = {
  name: 'open-game',
  migrations: [],
  schema: v.object({
    id: GameId,
    order: Order,
    revision: Count,
    saved: v.optional(SavedGameSchema),
    restarted: dropIfInvalid(SavedGameSchema),
  }),
  idOf: ({ id }) => id,
  // Within a revision, the copy that got furthest.
  merge: (a, b) => ({ ...greater({ ...a, order: 0 }, { ...b, order: 0 }, rankOf), order: Math.max(a.order, b.order) }),
  homeOf: ({ saved }) => (saved ? 'local' : 'database'),
};
