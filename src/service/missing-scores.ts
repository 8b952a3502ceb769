// A migration. The first release stored no per-piece scores, in storage or in backups; they are rebuilt from the logs.
import { PACES } from '../engine/rules.ts';
import { recordRival } from '../model/records.ts';
import type { SavedGame } from '../model/saved-game.ts';
import { decode } from '../replay/code.ts';
import { MAX_PIECES } from '../replay/log.ts';
import { type Lock, locksOfLog, locksOfReplay } from '../replay/placements.ts';
import { RECORD_SCORES } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Results } from './results.ts';

/** Rebuilds each record's per-piece scores from its replay, where they are missing. */
export function migrateRecordScores(store: Store, results: Results): void {
  for (const pace of PACES) {
    const rival = results.rivalAt(pace);
    if (!rival || rival.scores) continue;
    const { score } = rival;
    const game = results.history.games.find((each) => each.pace === pace && each.score === score);
    const replay = decode((game && results.replayCode(game.id)) ?? '');
    const scores = typeof replay === 'string' ? [] : scoresOf(locksOfReplay(replay), MAX_PIECES);
    if (scores.at(-1) !== score) continue;
    store.write(RECORD_SCORES, { ...store.read(RECORD_SCORES), [pace]: { score, scores } });
  }
}

/** Gives a saved game its per-piece scores and its rival, if it was saved without them. */
export function migrateMatch(store: Store, match: SavedGame): SavedGame {
  const { game, recordToBeat } = match;
  if (match.scores || game.pieces > MAX_PIECES) return match;
  const scores = scoresOf(locksOfLog(match), game.pieces);
  return {
    ...match,
    scores: scores.length === game.pieces ? scores : undefined,
    rival: match.rival ?? recordRival(recordToBeat, store.read(RECORD_SCORES)?.[game.pace]),
  };
}

function scoresOf(locks: Iterable<Lock>, limit: number): number[] {
  const scores: number[] = [];
  for (const { after } of locks) {
    if (scores.length === limit) break;
    scores.push(after.score);
  }
  return scores;
}
