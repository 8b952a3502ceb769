// The one migration that the first script runs, because the first frame shows the saved game.

import * as v from 'valibot';
import { Fields } from '../../model/json.ts';
import { UNDO_MS } from '../../model/open-games.ts';
import type { RecordGame } from '../../model/records.ts';
import type { SavedGame } from '../../model/saved-game.ts';
import { MAX_PIECES } from '../../replay/log.ts';
import { locksOfLog } from '../../replay/placements.ts';
import { Bundle } from '../kind.ts';
import { RECORD_GAME } from '../records.ts';
import { OPEN_GAME, SavedGameSchema } from '../saved-game.ts';
import { Count, dropIfInvalid, GameId, ScoreList, Uint32 } from '../schema.ts';
import type { Store } from '../store.ts';
import { lenientList, oldFormat, type Source, sourceOf, validItems } from './old-formats.ts';

/** A saved game held its target: the record, a round's table, or a challenger from before there were rounds. */
const Rival = v.object({
  score: Count,
  scores: v.optional(ScoreList),
  challenger: v.optional(v.object({ seed: Uint32 })),
});

export const OldGame = v.pipe(
  v.unknown(),
  v.transform((saved): { saved: unknown; rival?: unknown } => ({ saved, rival: v.parse(Fields, saved).rival })),
  v.object({ saved: SavedGameSchema, rival: dropIfInvalid(Rival) }),
  v.transform(({ saved, rival }): { saved: SavedGame; target: RecordGame | undefined } => {
    const { pace } = saved.game;
    const round = rival?.challenger ? { seed: rival.challenger.seed, pace } : saved.round;
    const target = round || !rival?.scores ? undefined : { pace, score: rival.score, scores: rival.scores };
    return { saved: { ...saved, round, scores: saved.scores ?? scoresOf(saved) }, target };
  }),
);

export const GAME = oldFormat('game', OldGame);
export const SHELF = oldFormat('shelf', lenientList(OldGame));
export const FINISHED = oldFormat('finished', OldGame);
export const DISCARDED = oldFormat(
  'discarded',
  v.object({ match: OldGame, replacedBy: GameId, since: v.optional(Count) }),
);

/** The first release stored no per-piece scores. */
function scoresOf(saved: SavedGame): number[] | undefined {
  const scores: number[] = [];
  for (const { after } of saved.game.pieces > MAX_PIECES ? [] : locksOfLog(saved)) {
    if (scores.length === saved.game.pieces) break;
    scores.push(after.score);
  }
  return scores.length === saved.game.pieces ? scores : undefined;
}

export function convertOpenGames(source: Source, into: Bundle): void {
  const game = source.read(GAME);
  const discarded = source.read(DISCARDED);
  const restarted = game && discarded?.replacedBy === game.saved.id ? discarded.match.saved : undefined;
  // An offer to undo could begin late in a game, which it no longer can. Its game waits instead.
  const isLate = !!discarded?.since && (game?.saved.game.time ?? 0) - discarded.since < UNDO_MS;
  if (restarted && isLate) into.add(OPEN_GAME, { id: restarted.id, order: 0, revision: 0, saved: restarted });

  const games = [...validItems(source, SHELF.name, source.read(SHELF)), ...(game ? [game] : [])];
  for (const [at, old] of games.entries()) {
    // A page that was killed just as its game ended has stored the end under this other key.
    const { saved } = source.read(FINISHED, old.saved.id) ?? old;
    const asCurrent = old === game && { order: saved.savedAt || 1, restarted };
    into.add(OPEN_GAME, { id: saved.id, order: at - games.length, revision: 0, saved, ...asCurrent });
    into.add(RECORD_GAME, old.target);
  }
}

/** The old keys stay until the database has their games. */
export function holdOldOpenGames(store: Store): void {
  const bundle = new Bundle();
  // The second script reads them again, and reports any damage that the mirror does not repair.
  convertOpenGames(
    sourceOf(
      [],
      (key) => store.local.get(key),
      () => {},
    ),
    bundle,
  );
  for (const game of bundle.of(OPEN_GAME)) store.of(OPEN_GAME).hold(game);
}
